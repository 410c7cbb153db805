import { Temporal } from "temporal-polyfill";
import { steadyOffset } from "@/lib/formats/dates";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "@/lib/formats/durations";

export function localTime(time: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone);
}

/** As YYYY-MM-DD. */
export function localDate(time: number, timeZone: string): string {
  return localTime(time, timeZone).toPlainDate().toString();
}

/** The instant at which a clock in UTC shows what the zone's does at `time`. */
export function wallClock(time: number, timeZone: string): number {
  return time + (steadyOffset(time, timeZone) ?? localTime(time, timeZone).offsetNanoseconds / 6e10) * MINUTE_MS;
}

/** Days since 1970 by the zone's calendar. */
export function localDay(time: number, timeZone: string): number {
  return Math.floor(wallClock(time, timeZone) / DAY_MS);
}

const dayStarts = new Map<string, number>();

/** The first instant of a day that `localDay` gave. Asking the zone for every session is slow. */
export function startOfDay(day: number, timeZone: string): number {
  const key = `${day} ${timeZone}`;
  if (!dayStarts.has(key))
    dayStarts.set(
      key,
      new Temporal.PlainDate(1970, 1, 1).add({ days: day }).toZonedDateTime(timeZone).epochMilliseconds,
    );
  return dayStarts.get(key)!;
}

export function isSameDate(a: number, b: number, timeZone: string): boolean {
  // No day is longer than 26 hours.
  return Math.abs(a - b) < 26 * HOUR_MS && localDay(a, timeZone) === localDay(b, timeZone);
}
