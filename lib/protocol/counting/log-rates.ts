import type { Attempt } from "@/lib/formats/attempt";
import { compareText } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { boundFrr } from "@/lib/stats/frr";
import { rateOf, sum } from "@/lib/stats/rate";
import type { BoundedRate, Method, Rate } from "@/lib/stats/types";
import type { Plan } from "../plan";
import { type RowAccount, rowAccount } from "./reasons";
import type { Counted, LogReview } from "./review-log";
import { isDecided, isLate } from "./transactions";

/** The attempts, within the limit, of the counted mated transactions. */
export function countedAttempts({ counted }: LogReview): Attempt[] {
  return counted.flatMap(({ withinLimit }) => withinLimit);
}

export type Outcome = Pick<Counted, "subject" | "instance" | "accepted">;

export function frrOfLog(counted: Outcome[], method: Method): BoundedRate {
  const people = [...groupInto(counted, ({ subject }) => subject)].sort(([a], [b]) => compareText(a, b));
  const counts = people.map(([, own]) => ({
    errors: own.filter(({ accepted }) => !accepted).length,
    transactions: [...groupInto(own, ({ instance }) => instance).values()].map(({ length }) => length),
  }));
  return boundFrr(counts, method);
}

export function failedToAcquire(attempt: Attempt, plan: Plan): boolean {
  return !isDecided(attempt) || isLate(attempt, plan);
}

export function ftarOf(log: LogReview, plan: Plan): Rate {
  const attempts = countedAttempts(log);
  return rateOf(attempts.filter((attempt) => failedToAcquire(attempt, plan)).length, attempts.length);
}

export function fterOf({ instances }: LogReview): Rate {
  return rateOf([...instances.values()].filter(({ enrolled }) => !enrolled).length, instances.size);
}

/** Of attempts that have a duration, in milliseconds. The quantiles are nearest ranks. */
export interface Times {
  attempts: number;
  median: number;
  percentile95: number;
  longest: number;
}

export function nearestRank(sorted: Float64Array, percent: number): number {
  return sorted[Math.max(0, Math.ceil((percent * sorted.length) / 100) - 1)]!;
}

export function timesOf(attempts: Attempt[]): Times | null {
  const sorted = Float64Array.from(attempts.flatMap(({ durationMs }) => durationMs ?? [])).sort();
  const atPercent = (percent: number): number => nearestRank(sorted, percent);
  return sorted.length === 0
    ? null
    : { attempts: sorted.length, median: atPercent(50), percentile95: atPercent(95), longest: atPercent(100) };
}

export function logAccount({ rows, transactions, duplicates, placement }: LogReview): RowAccount {
  const counting = transactions.filter(({ leftOut }) => !leftOut);
  return rowAccount(rows, sum(counting.map(({ withinLimit }) => withinLimit.length)), (reason) => {
    if (reason === "duplicate") return duplicates.length + placement.repeats;
    if (reason === "waiting") return placement.waiting.length;
    if (reason === "set-aside") return placement.setAside.length;
    if (reason === "attempt-limit") return sum(counting.map(({ beyondLimit }) => beyondLimit.length));
    return sum(transactions.map(({ leftOut, attempts }) => (leftOut === reason ? attempts.length : 0)));
  });
}
