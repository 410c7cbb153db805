import type { Attempt } from "@/lib/formats/attempt";
import { probeKey } from "@/lib/formats/comparison";
import { farOf, frrOf } from "@/lib/scores/measure";
import type { ScoreTable } from "@/lib/scores/table";
import { signOf } from "@/lib/stats/curves";
import type { BoundedRate, FnmrAtFmr, Rate } from "@/lib/stats/types";
import type { Campaign } from "./campaign";
import { probeOfAttempt } from "./counting/link-scores";
import { countedAttempts, frrOfLog } from "./counting/log-rates";
import { farOnDevice, measureLogScores } from "./counting/on-device";
import { type LogReview, reviewLog } from "./counting/review-log";
import { reviewScores, type ScoreReview } from "./counting/review-scores";
import { isDecided, isLate } from "./counting/transactions";
import { methodOf } from "./method-of";
import type { Plan } from "./plan";

export interface Question {
  threshold: number;
  /** FMRs at which FNMR is wanted. */
  targets: number[];
}

/** The rates at a threshold that need not be the plan's. It holds no verdict, and is never stored. */
export interface Exploration {
  threshold: number;
  /** Null where there are decisions and no scores. */
  far: BoundedRate | null;
  frr: BoundedRate | null;
  fmr: Rate;
  fnmr: Rate;
  fnmrAtFmr: FnmrAtFmr[];
  /** Null where FRR does not come from the log's transactions, because none of their attempts has a score. */
  replay: Replay | null;
}

/** Why some of the false rejects might have been accepted on a device. */
export interface Replay {
  /** The device had accepted and so made no further attempt, although the plan allows one. */
  cutShort: number;
  /** An attempt has no score, and the device's decision says nothing about this threshold. */
  unscored: number;
}

type ScoreOf = (attempt: Attempt) => number | null;

/** Whether an attempt matches at `threshold`. Null if neither a score nor the device's own decision tells. */
function matchesAt(threshold: number, plan: Plan, scoreOf: ScoreOf): (attempt: Attempt) => boolean | null {
  const sign = signOf(plan.scoreDirection);
  const stricterBy = sign * (threshold - plan.threshold);
  return (attempt) => {
    const score = scoreOf(attempt);
    if (score !== null) return sign * score >= sign * threshold;
    const accepted = attempt.outcome === "accept";
    return (accepted ? stricterBy <= 0 : stricterBy >= 0) ? accepted : null;
  };
}

/** An attempt's offline mated score, or else the one that the log gives. */
function matedScores({ index, summary }: ScoreReview, plan: Plan): ScoreOf {
  const codes = new Map(index.values === "score" ? index.probes.map((probe, code) => [probeKey(probe), code]) : []);
  return (attempt) => {
    const turned = summary.matedScore[codes.get(probeKey(probeOfAttempt(attempt))) ?? -1] ?? NaN;
    return Number.isNaN(turned) ? attempt.score : signOf(plan.scoreDirection) * turned;
  };
}

/** The log's mated transactions, decided afresh. What failed to acquire, was late or is unknown does not accept. */
function replayLog(
  log: LogReview,
  plan: Plan,
  threshold: number,
  scoreOf: ScoreOf,
): Pick<Exploration, "frr" | "replay"> {
  const matches = matchesAt(threshold, plan, scoreOf);
  const replay = { cutShort: 0, unscored: 0 };
  const outcomes = log.counted.map(({ subject, instance, withinLimit, accepted: onDevice }) => {
    const results = withinLimit.filter((attempt) => isDecided(attempt) && !isLate(attempt, plan)).map(matches);
    const accepted = results.includes(true);
    if (!accepted && results.includes(null)) replay.unscored++;
    else if (!accepted && onDevice && withinLimit.at(-1)!.attempt < plan.maxAttempts) replay.cutShort++;
    return { subject, instance, accepted };
  });
  return { frr: frrOfLog(outcomes, methodOf(plan)), replay };
}

/** For a campaign without offline scores. An impostor's attempt that is unknown counts as accepted. */
function replayImpostors(log: LogReview, plan: Plan, threshold: number): BoundedRate | null {
  if (log.impostors.every(({ score }) => score === null)) return null;
  const matches = matchesAt(threshold, plan, ({ score }) => score);
  const impostors = log.impostors.map((attempt): Attempt => ({
    ...attempt,
    outcome: matches(attempt) === false ? "reject" : "accept",
  }));
  return farOnDevice({ ...log, impostors }, plan);
}

/** Selects, counts and bounds as `evaluate` does, with the plan's threshold replaced. */
export function explore(campaign: Campaign, tables: ScoreTable[], { threshold, targets }: Question): Exploration {
  const { plan } = campaign;
  const method = methodOf(plan);
  const tried = { ...plan, threshold };
  const log = reviewLog(campaign);
  const scores = reviewScores({ ...campaign, plan: tried }, log, tables, undefined, targets);
  const { index } = scores;
  const hasScores = index.rows > 0 && index.values === "score";
  const { summary, curves } = index.rows > 0 ? scores : measureLogScores(log, tried, targets);
  const scoreOf = matedScores(scores, plan);

  return {
    threshold,
    far: hasScores ? farOf(index, summary, method) : index.rows > 0 ? null : replayImpostors(log, plan, threshold),
    ...(countedAttempts(log).some((attempt) => scoreOf(attempt) !== null)
      ? replayLog(log, plan, threshold, scoreOf)
      : { frr: hasScores ? frrOf(index, summary, method) : null, replay: null }),
    fmr: summary.fmr,
    fnmr: summary.fnmr,
    fnmrAtFmr: curves.fnmrAtFmr,
  };
}
