import { DECISION_THRESHOLD, EXTREME_SCORE } from "@/lib/formats/comparison";
import { signOf } from "@/lib/stats/curves";
import type { ScoreDirection } from "@/lib/stats/types";
import type { IndexedInstance, IndexedProbe, ScoreIndex } from "./score-index";

/** Which rows count. Each function gives the reason to leave rows out, or nothing. */
export interface Selection<Reason extends string> {
  /** A row with several reasons is counted under the first of this list. */
  reasons: readonly Reason[];
  probe: (probe: IndexedProbe) => Reason | undefined;
  reference: (reference: IndexedInstance) => Reason | undefined;
  /** For a probe's mated comparison alone. */
  mated: (probe: IndexedProbe) => Reason | undefined;
  /** Probes whose rows count whatever the functions above say. */
  always?: (probe: IndexedProbe) => boolean;
}

export const EVERY_ROW: Selection<never> = {
  reasons: [],
  probe: () => undefined,
  reference: () => undefined,
  mated: () => undefined,
};

/** Reasons that hold under any selection. A duplicate is found before the selection's reasons, and the others after. */
export type CommonReason = "duplicate" | "same-person" | "failed";

export interface DecisionRule {
  /** Without one nothing matches, which still gives the curves. */
  threshold: number | null;
  scoreDirection: ScoreDirection;
}

/** A score times `sign` matches from `threshold` up. */
export interface Turned {
  sign: number;
  threshold: number;
}

export function turn({ values }: ScoreIndex, { threshold, scoreDirection }: DecisionRule): Turned {
  if (values === "decision") return { sign: 1, threshold: DECISION_THRESHOLD };
  const sign = signOf(scoreDirection);
  return { sign, threshold: threshold === null ? Infinity : sign * threshold };
}

/** Of a turned score: NaN, or an extreme on the rejecting side. */
export function isFailed(score: number): boolean {
  return !(score > -EXTREME_SCORE);
}
