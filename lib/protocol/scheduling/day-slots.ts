import { isEqual, minBy } from "es-toolkit";
import type { Board, Obstacle, Slot } from "./board";
import type { Day } from "./day";
import type { Booking } from "./diary";
import { startsOn } from "./free-slots";

/** Starting times in a row that have the same obstacles, or none. */
export interface Run {
  obstacles: Obstacle[];
  slots: Booking[];
}

/** A day's slots for one visit, each at whichever of the stations has the least in its way. */
export function runsOn(
  board: Board,
  day: Day,
  visit: Pick<Slot, "subject" | "kind">,
  stationIds: string[],
  from: number,
): Run[] {
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const start of startsOn(day, board, from)) {
    const checks = stationIds.map((stationId) => board.check({ ...visit, stationId, start }, day));
    const best = minBy(checks, ({ obstacles }) => obstacles.length);
    if (!best || best.obstacles.includes("closed")) {
      run = undefined;
      continue;
    }
    const { booking, obstacles } = best;
    if (!run || !isEqual(run.obstacles, obstacles)) runs.push((run = { obstacles, slots: [] }));
    // Good slots are offered back to back, which leaves no stretch too short to use.
    if (obstacles.length > 0 || start >= (run.slots.at(-1)?.end ?? start)) run.slots.push(booking);
  }
  return runs;
}
