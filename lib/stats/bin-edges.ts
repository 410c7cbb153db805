import type { ClassSizes, Step } from "./staircase";

const MOST_BINS = 80;
/** The bulk of the scores leaves out this share of each class, at each end. */
const TAIL = 0.05;

/** Scores that lie close together. The step is that of the lowest. */
export interface Stretch extends Step {
  highest: number;
}

/**
 * Round, evenly spaced edges for a histogram. Scores further from the bulk than it is wide get no bins, so that an
 * outlier cannot squeeze the rest into one. Whole scores get whole edges.
 */
export function binEdges({ mated, nonMated }: ClassSizes, stretches: Stretch[]): number[] {
  const first = stretches.findLast(
    ({ falseMatches, falseNonMatches }) => falseMatches >= (1 - TAIL) * nonMated && falseNonMatches <= TAIL * mated,
  )!;
  const last = stretches.findLast(
    ({ falseMatches, falseNonMatches }) => falseMatches > TAIL * nonMated || falseNonMatches < (1 - TAIL) * mated,
  )!;
  const reach = last.highest - first.threshold || Infinity;
  const near = stretches.filter(
    ({ threshold, highest }) => highest >= first.threshold - reach && threshold <= last.highest + reach,
  );
  const [low, high] = [near[0]!.threshold, near.at(-1)!.highest];
  const whole = near.every(({ threshold, highest }) => Number.isInteger(threshold) && Number.isInteger(highest));
  const least = Math.max(high / MOST_BINS - low / MOST_BINS, whole || low === high ? 1 : 0, Math.abs(high) * 1e-12);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = [1, 2, 5].map((factor) => factor * power).find((each) => each >= least) ?? 10 * power;

  const start = Math.floor(low / width) - 1;
  // 3 × 0.1 is not the double nearest to 0.3.
  const edges = Array.from({ length: MOST_BINS + 5 }, (_, at) => Number(((start + at) * width).toPrecision(15)));
  return edges.filter((_, at) => (edges[at + 1] ?? Infinity) > low && (edges[at - 1] ?? -Infinity) <= high);
}
