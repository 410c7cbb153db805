import { type Attempt, type AttemptKind, seriesOf, transactionKey } from "@/lib/formats/attempt";
import { compareText } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { Plan } from "../plan";
import type { LeftOutReason } from "./reasons";

export interface Transaction {
  subject: string;
  instance: string;
  transaction: string;
  kind: AttemptKind;
  /** That of its earliest attempt. */
  time: number;
  /** By number. `withinLimit` are those that the plan allows, and `beyondLimit` the rest. */
  attempts: Attempt[];
  withinLimit: Attempt[];
  beyondLimit: Attempt[];
  /** An attempt within the limit was accepted in time. */
  accepted: boolean;
  leftOut?: LeftOutReason;
}

/** 0 means that the attempt is not timed. */
export function timeLimitOf(kind: AttemptKind, plan: Plan): number {
  return kind === "mated" ? plan.timeLimitMs : kind === "enrol" ? plan.enrolmentTimeLimitMs : 0;
}

/** A decision that comes after the time limit is discarded (3.4). An impostor's is kept, which is the cautious choice. */
export function isLate({ kind, durationMs }: Pick<Attempt, "kind" | "durationMs">, plan: Plan): boolean {
  const limit = timeLimitOf(kind, plan);
  return limit > 0 && durationMs !== null && durationMs > limit;
}

/** The device gave a decision, late or not. */
export function isDecided({ outcome }: Attempt): boolean {
  return outcome !== "fta";
}

export function attemptLimit(kind: AttemptKind, plan: Plan): number {
  return kind === "practice" ? Infinity : kind === "enrol" ? (plan.enrolmentAttempts ?? Infinity) : plan.maxAttempts;
}

export function transactionsOf(attempts: Attempt[], plan: Plan): Transaction[] {
  const groups = groupInto(attempts, (attempt) => transactionKey(attempt, seriesOf(attempt.kind)));
  return [...groups.values()].map((own): Transaction => {
    own.sort((a, b) => a.attempt - b.attempt);
    const { subject, instance, transaction, kind } = own[0]!;
    const withinLimit = own.filter(({ attempt }) => attempt <= attemptLimit(kind, plan));
    return {
      subject,
      instance,
      transaction,
      kind,
      time: own.reduce((earliest, { time }) => Math.min(earliest, time), Infinity),
      attempts: own,
      withinLimit,
      beyondLimit: own.slice(withinLimit.length),
      accepted: withinLimit.some((attempt) => attempt.outcome === "accept" && !isLate(attempt, plan)),
    };
  });
}

/** Ties go by ids, with 9 before 10, and never by outcome. */
export function byTime(a: Transaction, b: Transaction): number {
  return (
    a.time - b.time ||
    compareText(a.kind, b.kind) ||
    a.transaction.length - b.transaction.length ||
    compareText(a.transaction, b.transaction) ||
    compareText(a.subject, b.subject) ||
    compareText(a.instance, b.instance)
  );
}
