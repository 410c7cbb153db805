import { sum } from "./rate";
import { safeCeil } from "./tolerance";
import type { BootstrapDistribution } from "./types";

const MOST_BINS = 40;

/** The ⌈cB⌉-th smallest of B replicates. */
export function bootstrapBound(sortedRates: Float64Array, confidence: number): number {
  return sortedRates[safeCeil(confidence * sortedRates.length) - 1]!;
}

/** Rates cluster on multiples of 1/trials, so each bin holds a whole number of those, or the bars would beat. */
export function bootstrapDistribution(sortedRates: Float64Array, trials: number): BootstrapDistribution {
  const mean = sum(sortedRates) / sortedRates.length;
  const lowest = sortedRates[0]!;
  const highest = sortedRates.at(-1)!;
  if (lowest === highest) return { mean, histogram: [{ from: lowest, to: lowest, count: sortedRates.length }] };

  const first = Math.round(lowest * trials);
  const span = Math.round(highest * trials) - first + 1;
  const width = Math.ceil(span / MOST_BINS);
  const edge = (bin: number): number => Math.min(1, Math.max(0, (first + bin * width - 0.5) / trials));
  const histogram = Array.from({ length: Math.ceil(span / width) }, (_, bin) => ({
    from: edge(bin),
    to: edge(bin + 1),
    count: 0,
  }));
  for (const rate of sortedRates) histogram[Math.floor((Math.round(rate * trials) - first) / width)]!.count++;
  return { mean, histogram };
}

/** A one-sided lower bound: the start of the bin that holds the 1 − c quantile of the replicates. */
export function bootstrapFloor({ histogram }: BootstrapDistribution, confidence: number): number {
  let rank = safeCeil((1 - confidence) * sum(histogram.map(({ count }) => count)));
  return histogram.find(({ count }) => (rank -= count) <= 0)!.from;
}
