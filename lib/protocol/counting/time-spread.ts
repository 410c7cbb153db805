import type { Attempt } from "@/lib/formats/attempt";
import { sum } from "@/lib/stats/rate";
import type { Plan } from "../plan";
import { countedAttempts, nearestRank } from "./log-rates";
import type { LogReview } from "./review-log";
import { isLate, type Transaction } from "./transactions";

export interface Spread {
  /** How many were timed. */
  count: number;
  /** In milliseconds, from the shortest at 0 to the longest at 100. */
  percentiles: number[];
}

/** Each is null where nothing has a duration. */
export interface TimeSpread {
  attempts: Spread | null;
  /** A transaction takes the sum of its attempts, up to the first that was accepted in time. Pauses are not logged. */
  transactions: Spread | null;
  /** The limit on one attempt, or 0, and the attempts that passed it. */
  limitMs: number;
  late: number;
}

function spreadOf(durations: number[]): Spread | null {
  const sorted = Float64Array.from(durations).sort();
  if (sorted.length === 0) return null;
  return { count: sorted.length, percentiles: Array.from({ length: 101 }, (_, at) => nearestRank(sorted, at)) };
}

const durationsOf = (attempts: Attempt[]): number[] => attempts.flatMap(({ durationMs }) => durationMs ?? []);

function wholeDuration({ withinLimit }: Transaction, plan: Plan): number | [] {
  const accepted = withinLimit.findIndex((attempt) => attempt.outcome === "accept" && !isLate(attempt, plan));
  const needed = accepted < 0 ? withinLimit : withinLimit.slice(0, accepted + 1);
  const durations = durationsOf(needed);
  return needed.length > 0 && durations.length === needed.length ? sum(durations) : [];
}

/** How long the counted mated transactions took. */
export function timeSpreadOf(log: LogReview, plan: Plan): TimeSpread {
  const attempts = countedAttempts(log);
  return {
    attempts: spreadOf(durationsOf(attempts)),
    transactions: spreadOf(log.counted.flatMap((transaction) => wholeDuration(transaction, plan))),
    limitMs: plan.timeLimitMs,
    late: attempts.filter((attempt) => isLate(attempt, plan)).length,
  };
}
