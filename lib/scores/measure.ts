import type { Progress } from "@/lib/formats/source";
import { unboundedRate } from "@/lib/stats/bound-rate";
import { curvesOf } from "@/lib/stats/curves";
import { boundFar } from "@/lib/stats/far";
import { FMR_TARGETS } from "@/lib/stats/fnmr-at-fmr";
import { boundFrr, matedRate } from "@/lib/stats/frr";
import { medians } from "@/lib/stats/staircase";
import type { BoundedRate, Curves, Method } from "@/lib/stats/types";
import type { ScoreIndex } from "./score-index";
import { type DecisionRule, type Selection, turn } from "./selection";
import { staircaseOf } from "./staircase-of";
import { summarise, type Summary } from "./summarise";

export interface Measured<Reason extends string> {
  summary: Summary<Reason>;
  curves: Curves;
  /** The mated median is on the rejecting side of the non-mated one. */
  looksReversed: boolean;
}

export function measure<Reason extends string>(
  index: ScoreIndex,
  selection: Selection<Reason>,
  rule: DecisionRule,
  { countBy }: Method,
  onProgress?: Progress,
  targets = FMR_TARGETS,
): Measured<Reason> {
  const summary = summarise(index, selection, { ...rule, countBy }, onProgress);
  const staircase = staircaseOf(index, summary, turn(index, rule).sign, targets);
  const middle = staircase.steps.length > 0 ? medians(staircase) : undefined;
  return {
    summary,
    curves: curvesOf(staircase, targets, rule.scoreDirection),
    looksReversed: middle !== undefined && middle.mated < middle.nonMated,
  };
}

export function farOf({ identified }: ScoreIndex, { nonMated, fmr }: Summary<string>, method: Method): BoundedRate {
  // Without ids each row is a transaction.
  return identified ? boundFar(nonMated, method) : unboundedRate(fmr, method);
}

export function frrOf({ identified }: ScoreIndex, { mated }: Summary<string>, method: Method): BoundedRate {
  return identified ? boundFrr(mated, method) : unboundedRate(matedRate(mated), method);
}
