import type { Attempt } from "@/lib/formats/attempt";
import { referenceKey } from "@/lib/formats/comparison";
import type { LeftOutReason } from "./reasons";
import type { LogReview } from "./review-log";
import type { RosterCheck } from "./roster";
import { isDecided } from "./transactions";

/**
 * The attempts that count among the non-mated transactions, and marks those that have none. Each attempt is judged by
 * itself, so that one bad row cannot take an accepted impostor with it.
 */
export function reviewImpostors({ transactions, instances }: LogReview, offRoster: RosterCheck): Attempt[] {
  const enrolled = new Set(
    [...instances.values()].flatMap((each) =>
      each.enrolled ? [referenceKey(each), referenceKey({ ...each, instance: "" })] : [],
    ),
  );

  function reasonFor({ subject, outcome, referenceSubject, referenceInstance }: Attempt): LeftOutReason | undefined {
    if (referenceSubject === "") return undefined;
    if (referenceSubject === subject) return "same-person";
    // Rejections by a reference that never enrolled would dilute FAR. An acceptance shows that the device had one.
    const isReal =
      outcome === "accept" || enrolled.has(referenceKey({ subject: referenceSubject, instance: referenceInstance }));
    return offRoster(referenceSubject) ?? (isReal ? undefined : "unlogged");
  }

  return transactions.flatMap((transaction) => {
    if (transaction.kind !== "non-mated" || transaction.leftOut) return [];
    const counting = transaction.withinLimit.filter((attempt) => !reasonFor(attempt));
    if (counting.length === 0) transaction.leftOut = reasonFor(transaction.attempts[0]!);
    return counting.filter(isDecided);
  });
}
