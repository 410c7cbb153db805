import { isSample, keyOf, referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { turn } from "@/lib/scores/selection";
import type { Plan } from "../plan";
import type { Outcome } from "./log-rates";
import { subjectKey } from "./review-log";
import type { ScoreReview } from "./review-scores";

/** Mated transactions that the offline scores show as rejected, and of which the log has no row. */
export function unloggedRejections({ index, summary, selection, log, link }: ScoreReview, plan: Plan): Outcome[] {
  if (!log || !link.sharesIds) return [];
  const { threshold } = turn(index, plan);
  const matching = new Set(summary.leftOutMatches.map(({ probe }) => probe));
  const transactions = groupInto([...index.probes.entries()], ([, { subject, instance, transaction, sampleId }]) =>
    keyOf(subject, instance, transaction, sampleId),
  );
  return [...transactions.values()].flatMap((attempts): Outcome | [] => {
    const [first, { subject, instance }] = attempts[0]!;
    // Nothing says whose an unknown sample is. If it matches nobody, it does not match its owner.
    if (isSample({ subject, instance }))
      return matching.has(first) ? [] : { subject: keyOf("", instance), instance, accepted: false };
    // The transactions of an instance that failed to enrol would not have counted.
    if (log.instances.get(referenceKey({ subject, instance }))?.enrolled === false) return [];
    if (attempts.some(([, probe]) => link.loggedAs(probe))) return [];
    const scores = attempts
      .filter(([, probe]) => selection.probe(probe) === "unlogged")
      .map(([code]) => summary.matedScore[code]!);
    const rejected = scores.some((score) => score < threshold) && !scores.some((score) => score >= threshold);
    return rejected ? { subject, instance, accepted: false } : [];
  });
}

/** Nothing says when the rejections took place, so under the cap they come before the accepted transactions. */
export function withRejections(counted: Outcome[], rejections: Outcome[], plan: Plan): Outcome[] {
  return [...groupInto([...rejections, ...counted], (outcome) => subjectKey(outcome, plan)).values()].flatMap((own) =>
    own.sort((a, b) => Number(a.accepted) - Number(b.accepted)).slice(0, plan.profile.transactionCap),
  );
}
