import { seriesOf } from "@/lib/formats/attempt";
import { isSample, type Reference, referenceKey } from "@/lib/formats/comparison";
import type { IndexedProbe } from "@/lib/scores/score-index";
import type { Selection } from "@/lib/scores/selection";
import type { Plan } from "../plan";
import type { Link } from "./link-scores";
import type { LogReview } from "./review-log";
import type { RosterCheck } from "./roster";
import { isDecided, isLate } from "./transactions";

const REASONS = [
  "unknown-subject",
  "withdrawn",
  "pilot",
  "practice",
  "excluded",
  "attempt-limit",
  "unlogged",
  "not-enrolled",
  "transaction-cap",
  "late",
] as const;
export type ScoreReason = (typeof REASONS)[number];

/** Which scores count. `log` is null where there is none to check them against. */
export function selectScores(
  plan: Plan,
  offRoster: RosterCheck,
  log: LogReview | null,
  link: Link,
): Selection<ScoreReason> {
  const unknown = (side: Reference): ScoreReason | undefined => (isSample(side) ? "unlogged" : offRoster(side.subject));
  const unlessEnrolled = (side: Reference): ScoreReason | undefined =>
    !log || log.instances.get(referenceKey(side))?.enrolled ? undefined : "unlogged";

  function againstLog(probe: IndexedProbe): ScoreReason | undefined {
    const logged = link.loggedAs(probe);
    const leftOut = logged?.transaction.leftOut;
    if (leftOut === "pilot" || leftOut === "practice" || leftOut === "excluded") return leftOut;
    if (probe.attempt > plan.maxAttempts) return "attempt-limit";
    if (!link.sharesIds) return unlessEnrolled(probe);
    return logged && seriesOf(logged.attempt.kind) === "verification" && isDecided(logged.attempt)
      ? undefined
      : "unlogged";
  }

  return {
    reasons: REASONS,
    probe: (probe) => unknown(probe) ?? againstLog(probe),
    reference: (reference) => unknown(reference) ?? unlessEnrolled(reference),
    // What befell a mated transaction takes nothing from its non-mated scores.
    mated(probe) {
      const logged = link.loggedAs(probe);
      const leftOut = logged?.transaction.leftOut;
      if (leftOut === "not-enrolled" || leftOut === "transaction-cap") return leftOut;
      return logged && isLate(logged.attempt, plan) ? "late" : undefined;
    },
  };
}
