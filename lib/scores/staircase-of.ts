import { EXTREME_SCORE } from "@/lib/formats/comparison";
import { binEdges } from "@/lib/stats/bin-edges";
import { needsDetail } from "@/lib/stats/curves";
import { rank } from "@/lib/stats/rank";
import type { Staircase, Step } from "@/lib/stats/staircase";
import { stepsWithin } from "@/lib/stats/steps-within";
import type { ScoreIndex } from "./score-index";
import { RowClass, type Summary } from "./summarise";

const BINS = 16_384;

interface Binning {
  sign: number;
  low: number;
  scale: number;
}

interface Histogram {
  /** Two for each bin, by `RowClass`. */
  counts: Int32Array;
  lowest: Float64Array;
  highest: Float64Array;
}

/**
 * Exact error counts without sorting every score. One pass makes a histogram, whose counts are exact at each bin's
 * lowest score. A second pass gathers and sorts the scores of the few bins in which detail matters.
 */
export function staircaseOf(index: ScoreIndex, summary: Summary<string>, sign: number, targets: number[]): Staircase {
  const sizes = { mated: summary.fnmr.trials, nonMated: summary.fmr.trials };
  if (sizes.mated === 0 || sizes.nonMated === 0 || index.values === "decision")
    return { ...sizes, steps: [], edges: [] };
  const [low = 0, high = 0] = summary.range;
  const binning = { sign, low, scale: Math.min((BINS - 1) / (high - low), EXTREME_SCORE) };
  const forEachBlock = (visit: (scores: Float64Array, classes: Uint8Array) => void): void => {
    let position = 0;
    for (const { table } of index.tables) {
      for (const { score } of table.blocks())
        visit(score, summary.classOfRow.subarray(position, (position += score.length)));
    }
  };

  const histogram: Histogram = {
    counts: new Int32Array(2 * BINS),
    lowest: new Float64Array(BINS).fill(Infinity),
    highest: new Float64Array(BINS).fill(-Infinity),
  };
  forEachBlock((scores, classes) => count(scores, classes, binning, histogram));
  const { counts, lowest, highest } = histogram;
  const bins: number[] = [];
  for (let bin = 0; bin < BINS; bin++) if (lowest[bin]! < Infinity) bins.push(bin);
  const coarse: Step[] = [{ threshold: low, falseMatches: sizes.nonMated, falseNonMatches: 0 }];
  bins.forEach((bin, at) =>
    coarse.push({
      threshold: lowest[bins[at + 1] ?? BINS] ?? justAbove(high),
      falseMatches: coarse[at]!.falseMatches - counts[2 * bin + RowClass.nonMated]!,
      falseNonMatches: coarse[at]!.falseNonMatches + counts[2 * bin + RowClass.mated]!,
    }),
  );

  const tops = bins.map((bin) => highest[bin]!);
  // For each edge of the histogram that is shown, the first bin that reaches it.
  const edges = binEdges(sizes, coarse, tops).map((edge) => ({ edge, at: rank(tops, (top) => top < edge) }));
  const split = new Set(edges.flatMap(({ edge, at }) => (at < bins.length && coarse[at]!.threshold < edge ? at : [])));

  // Each opened bin gets a stretch of `gathered` for each class. `next` is −1 for the others.
  const next = new Int32Array(2 * BINS).fill(-1);
  let size = 0;
  bins.forEach((bin, at) => {
    if (lowest[bin] === highest[bin]) return;
    if (!split.has(at) && !needsDetail(sizes, targets, coarse[at]!, coarse[at + 1]!)) return;
    for (const cell of [2 * bin, 2 * bin + 1]) {
      next[cell] = size;
      size += counts[cell]!;
    }
  });
  const gathered = new Float64Array(size);
  if (size > 0) forEachBlock((scores, classes) => gather(scores, classes, binning, next, gathered));

  const scoresIn = (cell: number): Float64Array => gathered.subarray(next[cell]! - counts[cell]!, next[cell]);
  const steps = coarse.flatMap((step, at) => {
    const cell = 2 * (bins[at] ?? -1);
    if (cell < 0 || next[cell]! < 0) return step;
    const detail = (from: Step, to: Step): boolean => needsDetail(sizes, targets, from, to);
    const [nonMated, mated] = [scoresIn(cell + RowClass.nonMated).sort(), scoresIn(cell + RowClass.mated).sort()];
    return stepsWithin(step, coarse[at + 1]!, nonMated, mated, detail);
  });
  const stepAt = ({ edge, at }: (typeof edges)[number]): Step => {
    const below = (own: number): number =>
      split.has(at) ? rank(scoresIn(2 * bins[at]! + own), (score) => score < edge) : 0;
    return {
      threshold: edge,
      falseMatches: coarse[at]!.falseMatches - below(RowClass.nonMated),
      falseNonMatches: coarse[at]!.falseNonMatches + below(RowClass.mated),
    };
  };
  return { ...sizes, steps, edges: edges.map(stepAt) };
}

function justAbove(score: number): number {
  return score + Math.max(Math.abs(score), 1) * 1e-9;
}

function count(scores: Float64Array, classes: Uint8Array, { sign, low, scale }: Binning, histogram: Histogram): void {
  const { counts, lowest, highest } = histogram;
  for (let at = 0; at < scores.length; at++) {
    if (classes[at] === RowClass.leftOut) continue;
    const score = sign * scores[at]!;
    const bin = ((score - low) * scale) | 0;
    counts[2 * bin + classes[at]!]!++;
    if (score < lowest[bin]!) lowest[bin] = score;
    if (score > highest[bin]!) highest[bin] = score;
  }
}

function gather(
  scores: Float64Array,
  classes: Uint8Array,
  binning: Binning,
  next: Int32Array,
  gathered: Float64Array,
): void {
  const { sign, low, scale } = binning;
  for (let at = 0; at < scores.length; at++) {
    if (classes[at] === RowClass.leftOut) continue;
    const score = sign * scores[at]!;
    const cell = 2 * (((score - low) * scale) | 0) + classes[at]!;
    if (next[cell]! >= 0) gathered[next[cell]!++] = score;
  }
}
