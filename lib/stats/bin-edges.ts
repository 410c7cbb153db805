import { rank } from "./rank";
import type { ClassSizes, Step } from "./staircase";

const MOST_BINS = 80;
/** The bulk of the scores leaves out this share of each class, at each end. */
const TAIL = 0.05;

/**
 * Round, evenly spaced edges for a histogram. Scores further from the bulk than it is wide get no bins, so that an
 * outlier cannot squeeze the rest into one. Whole scores get whole edges.
 * `highest` has the highest score between each step and the next.
 */
export function binEdges({ mated, nonMated }: ClassSizes, steps: Step[], highest: number[]): number[] {
  const lastStep = (holds: (step: Step) => boolean): number => rank(steps, holds) - 1;
  const first = lastStep((step) => step.falseMatches >= (1 - TAIL) * nonMated && step.falseNonMatches <= TAIL * mated);
  const last = lastStep((step) => step.falseMatches > TAIL * nonMated || step.falseNonMatches < (1 - TAIL) * mated);
  const [bulkLow, bulkHigh] = [steps[first]!.threshold, highest[last]!];
  const reach = bulkHigh - bulkLow || Infinity;
  const from = rank(highest, (score) => score < bulkLow - reach);
  const to = Math.min(
    lastStep(({ threshold }) => threshold <= bulkHigh + reach),
    highest.length - 1,
  );
  const [low, high] = [steps[from]!.threshold, highest[to]!];
  const whole = highest
    .slice(from, to + 1)
    .every((score, at) => Number.isInteger(score) && Number.isInteger(steps[from + at]!.threshold));
  const least = Math.max(high / MOST_BINS - low / MOST_BINS, whole || low === high ? 1 : 0, Math.abs(high) * 1e-12);
  const power = 10 ** Math.floor(Math.log10(least));
  const width = [1, 2, 5].map((factor) => factor * power).find((each) => each >= least) ?? 10 * power;

  const start = Math.floor(low / width) - 1;
  // 3 × 0.1 is not the double nearest to 0.3.
  const edges = Array.from({ length: MOST_BINS + 5 }, (_, at) => Number(((start + at) * width).toPrecision(15)));
  return edges.filter((_, at) => (edges[at + 1] ?? Infinity) > low && (edges[at - 1] ?? -Infinity) <= high);
}
