import type { Step } from "./staircase";

/**
 * The steps from `from` up to, but without, `to`, found by halving wherever detail is needed. One far outlier can put
 * millions of scores in a bin, and this keeps their steps few.
 */
export function stepsWithin(
  from: Step,
  to: Step,
  nonMated: Float64Array,
  mated: Float64Array,
  needed: (from: Step, to: Step) => boolean,
): Step[] {
  const larger = nonMated.length >= mated.length ? nonMated : mated;
  const above = (scores: Float64Array): number => scores[rank(scores, (score) => score <= from.threshold)] ?? Infinity;
  const threshold = Math.max(larger[larger.length >> 1]!, Math.min(above(nonMated), above(mated)));
  if (threshold === Infinity || !needed(from, to)) return [from];
  const [lowNonMated, lowMated] = [nonMated, mated].map((scores) => rank(scores, (score) => score < threshold)) as [
    number,
    number,
  ];
  const middle = {
    threshold,
    falseMatches: from.falseMatches - lowNonMated,
    falseNonMatches: from.falseNonMatches + lowMated,
  };
  return [
    ...stepsWithin(from, middle, nonMated.subarray(0, lowNonMated), mated.subarray(0, lowMated), needed),
    ...stepsWithin(middle, to, nonMated.subarray(lowNonMated), mated.subarray(lowMated), needed),
  ];
}

/** How many of the sorted scores come before the first that fails `isBefore`. */
function rank(sorted: Float64Array, isBefore: (score: number) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isBefore(sorted[middle]!)) low = middle + 1;
    else high = middle;
  }
  return low;
}
