import { pointAt, type Staircase, type Step } from "./staircase";
import type { OperatingPoint } from "./types";

const SEGMENTS = 300;

/** The steps that a DET chart needs: evenly spaced on log-odds axes, with both ends of every long jump. */
export function detPoints(staircase: Staircase): OperatingPoint[] {
  const { mated, nonMated, steps } = staircase;
  const logOdds = (errors: number, trials: number): number => Math.log((errors + 0.5) / (trials - errors + 0.5));
  const along = (step: Step): number => logOdds(step.falseNonMatches, mated) - logOdds(step.falseMatches, nonMated);
  const distances = steps.map(along);
  const spacing = (distances.at(-1)! - distances[0]!) / SEGMENTS;
  let last = -Infinity;
  return steps
    .filter((_, at) => {
      if ((distances[at + 1] ?? Infinity) - last <= spacing) return false;
      last = distances[at]!;
      return true;
    })
    .map((step) => pointAt(staircase, step));
}
