import { transactionsOf, timeLimitOf } from "../counting/transactions";
import type { Correction } from "./run";
import { type Changed, NEEDS_DURATION } from "./tap";
import { reviewOf, transactionsIn, type Visit } from "./visit";

function notEnrolledIn(visit: Visit): number {
  return reviewOf(visit).transactions.filter(({ leftOut }) => leftOut === "not-enrolled").length;
}

/** The visit after the correction of one of its entries, if the attempts could have happened that way. */
export function correct(visit: Visit, correction: Correction): Changed {
  const { before, after } = correction;
  const { plan } = visit.campaign;
  if (!after && before !== visit.entries.at(-1)) return { refusal: "Only the last entry can be removed." };
  if (after?.outcome === before.outcome && after.durationMs === before.durationMs)
    return { refusal: "Change the outcome or the duration." };
  if (after?.durationMs === null && timeLimitOf(before.kind, plan) > 0) return { refusal: NEEDS_DURATION };

  const corrected: Visit = {
    ...visit,
    entries: visit.entries.flatMap((entry) => (entry !== before ? entry : after ? { ...entry, ...after } : [])),
    run: { ...visit.run, corrections: [...visit.run.corrections, correction] },
  };
  const wentOn = transactionsIn(corrected).some(
    ({ attempts }) => transactionsOf(attempts.slice(0, -1), plan)[0]?.accepted,
  );
  if (wentOn) return { refusal: "An accepted attempt ends its transaction, and this one has a later attempt." };
  if (notEnrolledIn(corrected) > notEnrolledIn(visit))
    return { refusal: "Mated transactions followed this enrolment, and would no longer count without it." };
  return { visit: corrected };
}
