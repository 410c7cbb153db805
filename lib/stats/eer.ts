import { type ClassSizes, pointAt, type Staircase, type Step } from "./staircase";
import type { OperatingPoint } from "./types";

/** FMR − FNMR, scaled to an integer that can pass 2^53. It falls at every step. */
export function rateGap({ mated, nonMated }: ClassSizes, step: Step): bigint {
  return BigInt(step.falseMatches) * BigInt(mated) - BigInt(step.falseNonMatches) * BigInt(nonMated);
}

/** The mean of FMR and FNMR where they are closest, at the stricter threshold on a tie. No interpolation. */
export function equalErrorRate(staircase: Staircase): OperatingPoint & { rate: number } {
  const { steps } = staircase;
  const crossing = steps.findIndex((step) => rateGap(staircase, step) <= 0n);
  const looser = steps[crossing - 1]!;
  const stricter = steps[crossing]!;
  const point = pointAt(staircase, rateGap(staircase, looser) < -rateGap(staircase, stricter) ? looser : stricter);
  return { rate: (point.fmr + point.fnmr) / 2, ...point };
}
