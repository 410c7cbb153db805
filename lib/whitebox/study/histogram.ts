import { clamp } from "es-toolkit";
import type { MatcherResults } from "./results";

const BINS = 50;
const CELLS = 4096;

/** Scores with how often each came. */
export type Tally = [score: number, count: number][];

/** Scores closer than 1/4096 of their range may be merged into the lowest of them, so the size is bounded. */
export function tallyOf(rising: Float64Array): Tally {
  const width = (rising.at(-1)! - rising[0]!) / CELLS;
  const tally: Tally = [];
  for (const score of rising) {
    const last = tally.at(-1);
    if (last && score - last[0] <= width) last[1]++;
    else tally.push([score, 1]);
  }
  return tally;
}

/** Equal bins of the normalised score. The two at the ends also take what lies beyond the bounds. */
export function histogramOf(tally: Tally, { low, high }: MatcherResults["bounds"]): number[] {
  const counts = new Array<number>(BINS).fill(0);
  for (const [score, count] of tally)
    counts[high > low ? clamp(Math.floor((BINS * (score - low)) / (high - low)), 0, BINS - 1) : 0]! += count;
  return counts;
}
