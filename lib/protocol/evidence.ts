import type { Progress } from "@/lib/formats/source";
import { farOf, frrOf } from "@/lib/scores/measure";
import type { ScoreTable } from "@/lib/scores/table";
import type { BoundedRate } from "@/lib/stats/types";
import type { Campaign } from "./campaign";
import { checkCompleteness, type Completeness } from "./counting/completeness";
import { checkConsistency, type Consistency } from "./counting/consistency";
import { frrOfLog } from "./counting/log-rates";
import { farOnDevice } from "./counting/on-device";
import { type People, peopleOf } from "./counting/people";
import { type Counted, type LogReview, reviewLog } from "./counting/review-log";
import { reviewScores, type ScoreReview } from "./counting/review-scores";
import { methodOf } from "./method-of";
import type { Plan } from "./plan";
import { sameDayTransactions } from "./spacing";

/** What counts in a campaign. Rules read it and change nothing. */
export interface Evidence extends People {
  campaign: Campaign;
  plan: Plan;
  hasLog: boolean;
  hasScores: boolean;
  log: LogReview;
  scores: ScoreReview;
  completeness: Completeness;
  consistency: Consistency | null;
  far: BoundedRate;
  frr: BoundedRate;
  farOnDevice: BoundedRate;
  sameDay: Counted[];
}

/** FRR comes from the log and FAR from the scores. With only one of them, it gives all that it can. */
export function gatherEvidence(campaign: Campaign, tables: ScoreTable[], onProgress?: Progress): Evidence {
  const { plan } = campaign;
  const method = methodOf(plan);
  const log = reviewLog(campaign);
  const scores = reviewScores(campaign, log, tables, onProgress);
  const [hasLog, hasScores] = [log.rows > 0, scores.index.rows > 0];
  const onDevice = farOnDevice(log, plan);
  return {
    campaign,
    plan,
    hasLog,
    hasScores,
    log,
    scores,
    ...peopleOf(campaign, log, scores),
    completeness: checkCompleteness(scores, plan),
    consistency: checkConsistency(scores, plan),
    far: hasScores ? farOf(scores.index, scores.summary, method) : onDevice,
    frr: hasLog ? frrOfLog(log.counted, method) : frrOf(scores.index, scores.summary, method),
    farOnDevice: onDevice,
    sameDay: sameDayTransactions(log, plan),
  };
}
