import { formatAgainst, formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import { judgeRate } from "@/lib/stats/judge";
import { sum } from "@/lib/stats/rate";
import type { JudgedRate } from "@/lib/stats/types";
import { verdictOf } from "@/lib/stats/verdict";
import { badDays } from "./bad-days";
import { isMatedGap, MOST_MISSING } from "./counting/completeness";
import { isTolerated } from "./counting/consistency";
import { countedAttempts, frrOfLog } from "./counting/log-rates";
import { unloggedRejections, withRejections } from "./counting/unlogged-rejections";
import { unloggedMatches, worstCase } from "./counting/worst-case";
import type { Evidence } from "./evidence";
import { methodOf } from "./method-of";
import { restsOnDecisions, unplacedEvidence } from "./placing/at-worst";

type Hold = (evidence: Evidence, claim: number) => string | false;

/** Holds a claim back unless it survives the worst that the absent comparisons could have been. */
function absentComparisons(
  name: "far" | "frr",
  { scores, completeness, plan }: Evidence,
  claim: number,
): string | false {
  if (completeness.tooMany) return `More than ${formatCount(MOST_MISSING)} comparisons are missing. Import them.`;
  const missing = sum(completeness.gaps.map((gap) => (isMatedGap(gap) === (name === "frr") ? gap.missing : 0)));
  const unlogged = name === "far" ? unloggedMatches(scores).length : 0;
  if (missing + unlogged === 0) return false;
  const { rate, upperBound } = worstCase(name, scores, completeness, plan);
  if (verdictOf(rate, upperBound, claim) === "supported") return false;
  const causes = [
    missing > 0 && `${plural(missing, "missing comparison")} counted as ${name === "far" ? "matching" : "rejected"}`,
    unlogged > 0 && `${plural(unlogged, "unlogged match", "unlogged matches")} put back`,
  ];
  return `With ${causes.filter(Boolean).join(" and ")}, the upper bound would be ${formatAgainst(upperBound, claim)}. Importing what is absent would settle it.`;
}

/** A rejection that was cut from the log still has its offline score. */
function absentRejections({ scores, log, plan }: Evidence, claim: number): string | false {
  const rejections = unloggedRejections(scores, plan);
  if (rejections.length === 0) return false;
  const { rate, upperBound } = frrOfLog(withRejections(log.counted, rejections, plan), methodOf(plan));
  return (
    verdictOf(rate, upperBound, claim) !== "supported" &&
    `The scores show ${plural(rejections.length, "rejected transaction")} that the log lacks. Put back, they would make the upper bound ${formatAgainst(upperBound, claim)}. Importing the whole log would settle it.`
  );
}

/** Evidence that is absent never helps a claim. */
const HOLDS: Record<"far" | "frr", Hold[]> = {
  far: [
    (evidence, claim) => absentComparisons("far", evidence, claim),
    (evidence, claim) => unplacedEvidence("far", evidence, claim),
    ({ hasScores, hasLog, consistency, plan }) =>
      hasScores &&
      !consistency &&
      !plan.offlineOnly &&
      (hasLog
        ? "The scores share no transaction or sample ids with the device log, so they cannot be checked against it."
        : "There is no device log to check the scores against. Import it, or declare a test of offline scores alone in the plan."),
    ({ hasScores, consistency, farOnDevice, plan }) =>
      hasScores &&
      !consistency &&
      plan.offlineOnly &&
      farOnDevice.errors > 0 &&
      `The device accepted an impostor in ${plural(farOnDevice.errors, "transaction")}, and the scores cannot be held against that.`,
    ({ consistency, plan }) =>
      consistency !== null &&
      !isTolerated(consistency, plan) &&
      `The device and the offline scores disagree on ${formatCount(consistency.mismatches.length)} of ${plural(consistency.checked, "attempt")}, and the plan tolerates ${plan.mismatchTolerance > 0 ? formatClaim(plan.mismatchTolerance) : "none"}.`,
  ],
  frr: [
    (evidence, claim) => !evidence.hasLog && absentComparisons("frr", evidence, claim),
    absentRejections,
    (evidence, claim) => unplacedEvidence("frr", evidence, claim),
    ({ hasLog, log, plan }) =>
      plan.timeLimitMs > 0 &&
      (!hasLog || countedAttempts(log).some(({ durationMs }) => durationMs === null)) &&
      "The plan has a time limit, and not every counted attempt has a duration. A log with durations would settle it.",
  ],
};

/** Whether the evidence has any hole. No bound is 0, so no hole is small enough to pass. */
export function isIncomplete(name: "far" | "frr", evidence: Evidence): boolean {
  return HOLDS[name].some((hold) => hold(evidence, 0));
}

export function offlineCaveat({ plan, hasScores, hasLog, consistency }: Evidence, name: "far" | "frr"): string[] {
  return plan.offlineOnly && hasScores && (name === "far" ? !consistency : !hasLog)
    ? ["This is a test of offline scores alone: no device log shows that they are complete and real."]
    : [];
}

/** The verdict on a claim: that of its bounds, unless the evidence has a hole that could hide errors. */
export function judgeClaim(name: "far" | "frr", evidence: Evidence, claim = evidence.plan.claims[name]): JudgedRate {
  const judged = judgeRate(name === "far" ? "FAR" : "FRR", evidence[name], claim, methodOf(evidence.plan));
  judged.reasons.push(...offlineCaveat(evidence, name));
  if (judged.verdict !== "supported") return judged;
  const holds = HOLDS[name].flatMap((hold) => hold(evidence, judged.claim!) || []);
  if (holds.length === 0) {
    const byDays = name === "frr" && badDays(evidence, judged.claim!);
    if (byDays) return { ...judged, verdict: "inconclusive", reasons: [byDays] };
    const byHand = restsOnDecisions(name, evidence, judged.claim!);
    return byHand ? { ...judged, reasons: [...judged.reasons, byHand] } : judged;
  }
  return {
    ...judged,
    verdict: "inconclusive",
    reasons: ["The counts would support the claim, but the evidence is incomplete.", ...holds],
  };
}
