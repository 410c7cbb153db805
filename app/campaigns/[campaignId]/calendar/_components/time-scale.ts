import type { CSSProperties } from "react";
import { MINUTE_MS } from "@/lib/formats/durations";
import { type Span } from "@/lib/protocol/scheduling/day";
import { clockOf } from "@/lib/protocol/scheduling/wording";
import type { CalendarDay } from "@/lib/services/calendar/get-calendar-days";

/** The least height of a session, in pixels, that can be read and tapped. */
const LEAST_HEIGHT = 28;

export interface TimeScale {
  hours: number[];
  hourHeight: number;
  place: (span: Span) => CSSProperties;
}

/** Lays spans out by the wall clock, over the whole hours in which anything is open or booked. */
export function timeScale(days: CalendarDay[], timeZone: string): TimeScale {
  function minutesOf({ start, end }: Span): [number, number] {
    const [hour, minute] = clockOf(start, timeZone).split(":").map(Number) as [number, number];
    const from = hour * 60 + minute;
    return [from, Math.min(24 * 60, from + (end - start) / MINUTE_MS)];
  }
  const visits = days.flatMap(({ sessions }) => sessions);
  const all = [...visits, ...days.flatMap(({ openings }) => openings)].map(minutesOf);
  const first = all.length > 0 ? Math.floor(all.reduce((least, [from]) => Math.min(least, from), Infinity) / 60) : 9;
  const last = all.length > 0 ? Math.ceil(all.reduce((most, [, to]) => Math.max(most, to), 0) / 60) : 17;
  const perMinute =
    LEAST_HEIGHT / visits.reduce((least, { start, end }) => Math.min(least, (end - start) / MINUTE_MS), 25);
  return {
    hours: Array.from({ length: last - first }, (_, at) => first + at),
    hourHeight: 60 * perMinute,
    place(span) {
      const [from, to] = minutesOf(span);
      return { top: (from - first * 60) * perMinute, height: (to - from) * perMinute };
    },
  };
}
