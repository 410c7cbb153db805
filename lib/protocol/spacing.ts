import { HOUR_MS } from "@/lib/formats/durations";
import type { Counted, LogReview } from "./counting/review-log";
import { isSameDate } from "./local-date";
import type { Plan } from "./plan";

/** How far apart an instance's sessions were (5.2.2.1). */
export interface Spacing {
  /** Counted transactions on the date of the one before, or of the enrolment. With any, FRR is same-day FRR. */
  sameDay: number;
  shortestGapHours: number | null;
}

export function sameDayTransactions({ counted }: LogReview, { timeZone }: Plan): Counted[] {
  return counted.filter(({ previous, time }) => isSameDate(previous, time, timeZone));
}

export function spacingOf(log: LogReview, sameDay: Counted[]): Spacing {
  const shortest = log.counted.reduce((least, { previous, time }) => Math.min(least, time - previous), Infinity);
  return { sameDay: sameDay.length, shortestGapHours: shortest === Infinity ? null : shortest / HOUR_MS };
}
