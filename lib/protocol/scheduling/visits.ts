import { MINUTE_MS } from "@/lib/formats/durations";
import type { Plan } from "../plan";
import { designOf } from "../planner/design";
import type { Booking, Participant, VisitKind } from "./diary";
import type { Calendar } from "./hours";

/** The visits that give one person's transactions. */
export interface VisitPlan {
  /** Of the visits that verify. Unless it is combined, an enrolment visit comes first. */
  kind: "verification" | "combined";
  count: number;
  transactionsEach: number;
  /** In all. */
  transactions: number;
}

export function visitPlanOf(plan: Plan, own: string[]): VisitPlan {
  const { instances, subjects, transactions } = designOf(own.length > 0 ? { ...plan, instances: own } : plan);
  const total = subjects * transactions;
  if (plan.profile.gap.size === 0) return { kind: "combined", count: 1, transactionsEach: total, transactions: total };
  const kind = plan.toe.referenceStorage === "enrolled-each-visit" ? "combined" : "verification";
  return { kind, count: Math.ceil(total / instances), transactionsEach: instances, transactions: total };
}

export function durationOf(kind: VisitKind, { enrolmentMinutes, verificationMinutes }: Calendar): number {
  return (
    MINUTE_MS * ((kind === "verification" ? 0 : enrolmentMinutes) + (kind === "enrolment" ? 0 : verificationMinutes))
  );
}

/** Ended at the station, or reached by the person's log. */
export function isPast({ start, endedAt }: Booking, { tested }: Participant): boolean {
  return endedAt != null || start <= (tested.latest ?? -Infinity);
}

/** The verifying visits still to book. A visit counts once, whether its session or its log shows it. */
export function visitsToBook(visits: VisitPlan, person: Participant, bookings: Booking[]): number {
  const verifying = bookings.filter(({ kind }) => kind !== "enrolment");
  const past = verifying.filter((booking) => isPast(booking, person)).length;
  const done = Math.max(past, Math.floor(person.tested.transactions / visits.transactionsEach));
  return Math.max(0, visits.count - done - (verifying.length - past));
}
