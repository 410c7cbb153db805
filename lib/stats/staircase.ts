import type { OperatingPoint } from "./types";

/**
 * Error counts at rising thresholds, on scores turned so that higher is more alike. It starts at the lowest score and
 * ends one step beyond the highest. Every step is exact, and `needsDetail` says where none may be skipped.
 */
export interface Staircase {
  mated: number;
  nonMated: number;
  steps: Step[];
  /** The counts at the edges of a histogram's bins. */
  edges: Step[];
}

export type Step = Pick<OperatingPoint, "threshold" | "falseMatches" | "falseNonMatches">;
export type ClassSizes = Pick<Staircase, "mated" | "nonMated">;

export function pointAt({ mated, nonMated }: ClassSizes, step: Step): OperatingPoint {
  return { ...step, fmr: step.falseMatches / nonMated, fnmr: step.falseNonMatches / mated };
}

/** Each class's median score. */
export function medians({ mated, nonMated, steps }: Staircase): { mated: number; nonMated: number } {
  const median = (size: number, below: (step: Step) => number): number => {
    const scoreOfRank = (rank: number): number => steps.findLast((step) => below(step) <= rank)!.threshold;
    return (scoreOfRank(Math.floor((size - 1) / 2)) + scoreOfRank(Math.floor(size / 2))) / 2;
  };
  return {
    mated: median(mated, (step) => step.falseNonMatches),
    nonMated: median(nonMated, (step) => nonMated - step.falseMatches),
  };
}
