import { detPoints } from "./det";
import { equalErrorRate, rateGap } from "./eer";
import { allowedFalseMatches, fnmrAtFmr } from "./fnmr-at-fmr";
import type { ClassSizes, Staircase, Step } from "./staircase";
import type { Curves, OperatingPoint, ScoreBin, ScoreDirection } from "./types";

/** Multiplying a score or a threshold by this turns it so that higher is more alike, and back again. */
export function signOf(direction: ScoreDirection): 1 | -1 {
  return direction === "distance" ? -1 : 1;
}

export function curvesOf(staircase: Staircase, targets: number[], direction: ScoreDirection): Curves {
  const { mated, nonMated } = staircase;
  if (staircase.steps.length === 0) return { mated, nonMated, eer: null, fnmrAtFmr: [], det: [], scoreBins: [] };
  // Adding 0 turns −0 into 0.
  const turnBack = <Point extends OperatingPoint>(point: Point): Point => ({
    ...point,
    threshold: point.threshold * signOf(direction) + 0,
  });
  return {
    mated,
    nonMated,
    eer: turnBack(equalErrorRate(staircase)),
    fnmrAtFmr: targets.map((target) => turnBack(fnmrAtFmr(staircase, target))),
    det: detPoints(staircase).map(turnBack),
    scoreBins: scoreBins(staircase, signOf(direction)),
  };
}

function scoreBins({ mated, nonMated, edges }: Staircase, sign: number): ScoreBin[] {
  const all = [
    { threshold: null, falseMatches: nonMated, falseNonMatches: 0 },
    ...edges.map((edge) => ({ ...edge, threshold: sign * edge.threshold + 0 })),
    { threshold: null, falseMatches: 0, falseNonMatches: mated },
  ];
  if (sign < 0) all.reverse();
  return all
    .slice(1)
    .map((to, at) => ({
      from: all[at]!.threshold,
      to: to.threshold,
      mated: Math.abs(to.falseNonMatches - all[at]!.falseNonMatches),
      nonMated: Math.abs(to.falseMatches - all[at]!.falseMatches),
    }))
    .filter((bin) => (bin.from !== null && bin.to !== null) || bin.mated + bin.nonMated > 0);
}

/** Whether the steps between two known ones could change a figure above, a median, or the look of the curve. */
export function needsDetail(sizes: ClassSizes, targets: number[], from: Step, to: Step): boolean {
  const passes = (count: "falseMatches" | "falseNonMatches", mark: number): boolean =>
    (from[count] - mark) * (to[count] - mark) <= 0 && from[count] !== to[count];
  return (
    from.falseMatches > 1.02 * to.falseMatches ||
    to.falseNonMatches > 1.02 * from.falseNonMatches ||
    passes("falseMatches", sizes.nonMated / 2) ||
    passes("falseNonMatches", sizes.mated / 2) ||
    targets.some((target) => passes("falseMatches", allowedFalseMatches(target, sizes.nonMated))) ||
    (rateGap(sizes, from) >= 0n && rateGap(sizes, to) <= 0n)
  );
}
