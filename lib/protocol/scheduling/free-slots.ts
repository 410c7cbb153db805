import { MINUTE_MS } from "@/lib/formats/durations";
import type { Board, Obstacle, Slot } from "./board";
import { Day } from "./day";
import type { Booking } from "./diary";

/** Sessions start on multiples of this after opening. */
const STEP_MS = 5 * MINUTE_MS;

const DAYS_SEARCHED = 366;

/** Waiting does not lift these. */
const LASTING: Obstacle[] = ["cap", "already-enrolled", "verifies-first"];

/** A day's starting times from `from` on. */
export function* startsOn(day: Day, { diary }: Board, from: number): Iterable<number> {
  for (const { start, end } of day.openings(diary.calendar)) {
    for (let time = start; time < end; time += STEP_MS) if (time >= from) yield time;
  }
}

/** The first slot from `from` on, at any station, that keeps every rule. Null if there is none within a year. */
export function nextGoodSlot(
  board: Board,
  { subject, kind }: Pick<Slot, "subject" | "kind">,
  from: number,
): Booking | null {
  const { plan, stations } = board.diary;
  const person = board.people.get(subject)!;
  for (let day = Day.at(from, plan.timeZone), days = 0; days < DAYS_SEARCHED; day = day.plus(1), days++) {
    if (day.windowsOf(person.availability).length === 0) continue;
    for (const start of startsOn(day, board, from)) {
      for (const { id } of stations) {
        const { booking, obstacles } = board.check({ subject, kind, stationId: id, start }, day);
        if (obstacles.length === 0) return booking;
        if (obstacles.some((obstacle) => LASTING.includes(obstacle))) return null;
      }
    }
  }
  return null;
}
