import { rank } from "./rank";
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
