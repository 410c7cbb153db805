import { Temporal } from "temporal-polyfill";

export const HOUR_MS = 3_600_000;

export function localTime(time: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
}

export function isSameDate(a: number, b: number, timeZone: string): boolean {
  // No day is longer than 26 hours, and looking up a zone is slow.
  return (
    Math.abs(a - b) < 26 * HOUR_MS && localTime(a, timeZone).toPlainDate().equals(localTime(b, timeZone).toPlainDate())
  );
}
