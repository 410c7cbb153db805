import { Temporal } from "temporal-polyfill";
import { steadyOffset } from "@/lib/formats/dates";

export const HOUR_MS = 3_600_000;

export function localTime(time: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
}

/** Days since 1970 by the zone's calendar. */
export function localDay(time: number, timeZone: string): number {
  const minutesAhead = steadyOffset(time, timeZone) ?? localTime(time, timeZone).offsetNanoseconds / 6e10;
  return Math.floor((time + minutesAhead * 60_000) / (24 * HOUR_MS));
}

export function isSameDate(a: number, b: number, timeZone: string): boolean {
  // No day is longer than 26 hours.
  return Math.abs(a - b) < 26 * HOUR_MS && localDay(a, timeZone) === localDay(b, timeZone);
}
