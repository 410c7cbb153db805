import { Temporal } from "temporal-polyfill";
import { localTime } from "../local-date";
import type { Availability, Calendar } from "./hours";

/** From `start` up to `end`, in milliseconds since 1970. */
export interface Span {
  start: number;
  end: number;
}

export function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

export function fitsIn(windows: Span[], { start, end }: Span): boolean {
  return windows.some((window) => window.start <= start && end <= window.end);
}

/** One date in a time zone. It turns hours of the week into instants, whatever the clocks do that night. */
export class Day {
  readonly date: string;
  /** Monday is 1. */
  readonly weekday: number;
  private readonly instants = new Map<string, number>();

  constructor(
    private readonly plain: Temporal.PlainDate,
    private readonly timeZone: string,
  ) {
    this.date = plain.toString();
    this.weekday = plain.dayOfWeek;
  }

  static on(date: string, timeZone: string): Day {
    return new Day(Temporal.PlainDate.from(date), timeZone);
  }

  static at(time: number, timeZone: string): Day {
    return new Day(localTime(time, timeZone).toPlainDate(), timeZone);
  }

  plus(days: number): Day {
    return new Day(this.plain.add({ days }), this.timeZone);
  }

  /** Of a time of day, as HH:MM. */
  instant(clock: string): number {
    let instant = this.instants.get(clock);
    if (instant === undefined) {
      instant = this.plain.toZonedDateTime({ timeZone: this.timeZone, plainTime: clock }).epochMilliseconds;
      this.instants.set(clock, instant);
    }
    return instant;
  }

  /** In order, with those that touch joined. */
  openings({ hours, daysOff }: Pick<Calendar, "hours" | "daysOff">): Span[] {
    if (this.isOff(daysOff)) return [];
    const spans = hours.flatMap(({ weekday, from, to }) =>
      weekday === this.weekday ? { start: this.instant(from), end: this.instant(to) } : [],
    );
    const joined: Span[] = [];
    for (const span of spans.sort((a, b) => a.start - b.start)) {
      const last = joined.at(-1);
      if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
      else joined.push(span);
    }
    return joined;
  }

  windowsOf(availability: Availability): Span[] {
    const { hours, daysOff, from, until } = availability;
    if ((from && this.date < from) || (until && this.date > until) || this.isOff(daysOff)) return [];
    return hours.length > 0 ? this.openings(availability) : [{ start: -Infinity, end: Infinity }];
  }

  private isOff(daysOff: Calendar["daysOff"]): boolean {
    return daysOff.some(({ from, to }) => from <= this.date && this.date <= to);
  }
}
