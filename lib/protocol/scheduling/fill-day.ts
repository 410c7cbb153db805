import { WEEK_MS } from "@/lib/formats/durations";
import type { Board, Obstacle, Standing } from "./board";
import { type Day, fitsIn } from "./day";
import type { Booking, VisitKind } from "./diary";
import { startsOn } from "./free-slots";
import { durationOf } from "./visits";

/** Someone with visits to book. */
export interface Waiting {
  person: Standing;
  kind: VisitKind;
  count: number;
  /** The earliest start of the next one. */
  ready: number;
  obstacle?: Obstacle;
}

export function waitingOf(board: Board, person: Standing): Waiting {
  const { kind, count } = board.due(person);
  const after = person.bookings.map((booking) =>
    kind === "enrolment" && booking.kind === kind ? booking.end : booking.ready,
  );
  return { person, kind, count, ready: Math.max(person.readyAfterLog, ...after) };
}

/** Gives each of the day's slots to the most urgent person who can have it, and brings `waiting` up to date. */
export function fillDay(board: Board, day: Day, waiting: Waiting[], from: number): Booking[] {
  const { calendar, stations } = board.diary;
  const closing = day.openings(calendar).at(-1)?.end ?? -Infinity;
  const queue = waiting.flatMap((each) => {
    const windows = each.ready < closing ? day.windowsOf(each.person.availability) : [];
    return windows.length > 0 ? { each, windows, urgency: urgencyOf(each, board, day) } : [];
  });
  queue.sort(
    (a, b) => b.urgency - a.urgency || Number(a.each.ready > b.each.ready) - Number(a.each.ready < b.each.ready),
  );

  const booked: Booking[] = [];
  const freeFrom = new Map<string, number>();
  for (const start of startsOn(day, board, from)) {
    for (const { id: stationId } of stations) {
      if (start < (freeFrom.get(stationId) ?? start)) continue;
      // What stops one person from having this slot for a kind of visit may stop everyone like them.
      const barred = new Set<string>();
      for (const { each, windows } of queue) {
        if (each.count === 0 || each.ready > start) continue;
        const { person, kind } = each;
        if (barred.size > 0 && barred.has(kind + person.unit)) continue;
        if (!fitsIn(windows, { start, end: start + durationOf(kind, calendar) })) continue;
        const { booking, obstacles } = board.check({ subject: person.subject, kind, stationId, start }, day);
        if (obstacles.length > 0) {
          if (obstacles[0] !== "closed") each.obstacle = obstacles[0];
          if (obstacles.some((obstacle) => SHARED.includes(obstacle) || (obstacle === "units-full" && !person.unit)))
            barred.add(kind + person.unit);
          continue;
        }
        board.add(booking);
        booked.push(booking);
        freeFrom.set(stationId, booking.end);
        Object.assign(each, waitingOf(board, person), { obstacle: undefined });
        break;
      }
    }
  }
  return booked;
}

const SHARED: Obstacle[] = ["closed", "station-busy", "no-unit", "unit-busy"];

function urgencyOf({ person: { availability, unit }, count }: Waiting, { diary }: Board, day: Day): number {
  const weekdays = new Set(
    (availability.hours.length > 0 ? availability : diary.calendar).hours.map(({ weekday }) => weekday),
  ).size;
  const weeks = availability.until
    ? (Date.parse(availability.until) - Date.parse(day.date)) / WEEK_MS + 1 / 7
    : Infinity;
  // Whoever is held on a unit goes first, since finishing them makes room.
  return count / (weekdays * Math.min(weeks, 26)) + (unit ? 1000 : 0);
}
