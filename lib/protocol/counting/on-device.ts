import type { Attempt } from "@/lib/formats/attempt";
import { farOf, measure, type Measured } from "@/lib/scores/measure";
import { indexTables, type ScoreIndex } from "@/lib/scores/score-index";
import { EVERY_ROW } from "@/lib/scores/selection";
import { summarise, type Summary } from "@/lib/scores/summarise";
import { type Comparison, tableOf } from "@/lib/scores/table-of";
import { unboundedRate } from "@/lib/stats/bound-rate";
import { rateOf } from "@/lib/stats/rate";
import type { BoundedRate } from "@/lib/stats/types";
import { methodOf } from "../method-of";
import type { Plan } from "../plan";
import { probeOfAttempt } from "./link-scores";
import { countedAttempts } from "./log-rates";
import type { LogReview } from "./review-log";
import { isLate } from "./transactions";

function comparisonOf(attempt: Attempt, score: number): Comparison {
  // No code holds a control character, so this one is nobody's.
  const stranger = { subject: attempt.referenceSubject || "\x01", instance: attempt.referenceInstance };
  return { probe: probeOfAttempt(attempt), reference: attempt.kind === "mated" ? attempt : stranger, score };
}

export function tallyImpostors({ impostors }: LogReview, plan: Plan): { index: ScoreIndex; summary: Summary<never> } {
  const decisions = impostors.map((attempt) => comparisonOf(attempt, Number(attempt.outcome === "accept")));
  const index = indexTables([tableOf("the log", decisions, "decision")]);
  return { index, summary: summarise(index, EVERY_ROW, plan) };
}

/** FAR from the device's own decisions. It has bounds only if the log says whose reference each impostor tried. */
export function farOnDevice(log: LogReview, plan: Plan): BoundedRate {
  const { index, summary } = tallyImpostors(log, plan);
  const far = farOf(index, summary, methodOf(plan));
  return log.impostors.every(({ referenceSubject }) => referenceSubject)
    ? far
    : unboundedRate(rateOf(far.errors, far.trials), methodOf(plan));
}

/** FMR, FNMR and the curves from the scores that the log itself gives, for a campaign without offline scores. */
export function measureLogScores(log: LogReview, plan: Plan, targets?: number[]): Measured<never> {
  const attempts = [...countedAttempts(log).filter((attempt) => !isLate(attempt, plan)), ...log.impostors];
  const scored = attempts.flatMap((attempt) => (attempt.score === null ? [] : comparisonOf(attempt, attempt.score)));
  return measure(indexTables([tableOf("the log", scored)]), EVERY_ROW, plan, methodOf(plan), undefined, targets);
}
