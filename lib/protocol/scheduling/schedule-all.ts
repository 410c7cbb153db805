import { WEEK_MS } from "@/lib/formats/durations";
import { Board, type Standing } from "./board";
import { Day } from "./day";
import type { Booking, Diary } from "./diary";
import { fillDay, type Waiting, waitingOf } from "./fill-day";
import { describeObstacle } from "./obstacles";

export interface Schedule {
  bookings: Booking[];
  /** Nothing is booked for these people. */
  unfit: { subject: string; reason: string }[];
}

const MOST_DAYS = 5 * 366;
const ROUNDS = 3;

/**
 * Books every remaining visit of the named people, or of everyone, from `from` on and after their booked ones. Each
 * slot in turn goes to whoever has the most visits left for the days that they can still come, so that the long chains
 * of visits start first and the stations stay full to the end.
 */
export function scheduleAll(diary: Diary, from: number, subjects?: string[]): Schedule {
  const unfit = new Map<string, string>();
  const wanted = new Set(subjects ?? diary.people.map(({ subject }) => subject));
  for (let round = 1; ; round++) {
    const board = new Board(diary);
    const people = [...board.people.values()].filter(({ subject }) => wanted.has(subject) && !unfit.has(subject));
    const { bookings, left } = fill(board, people, from);
    // People who began and could not finish took slots, and units, that others may need.
    const begun = new Set(bookings.map(({ subject }) => subject));
    const blocking = left.filter(({ person }) => begun.has(person.subject));
    const isLast = blocking.length === 0 || round === ROUNDS;
    for (const each of isLast ? left : blocking) unfit.set(each.person.subject, reasonFor(each, diary));
    if (!isLast) continue;
    return {
      bookings: bookings.filter(({ subject }) => !unfit.has(subject)),
      unfit: [...unfit].sort().map(([subject, reason]) => ({ subject, reason })),
    };
  }
}

/** A lost or failed enrolment is for a person to look into, and so are visits booked ahead of it. */
function needsAttention({ person, kind }: Waiting): boolean {
  return (
    kind === "enrolment" &&
    (person.tested.enrolment === "failed" ||
      person.bookings.some((booking) => booking.kind !== kind && booking.endedAt == null))
  );
}

function fill(board: Board, people: Standing[], from: number): { bookings: Booking[]; left: Waiting[] } {
  const { plan } = board.diary;
  const all = people.map((person) => waitingOf(board, person));
  const bookings: Booking[] = [];
  let waiting = all.filter((each) => each.count > 0 && !needsAttention(each));
  let lastChange = Math.max(from, lastIrregularity(board.diary));

  for (
    let day = Day.at(from, plan.timeZone), days = 0;
    waiting.length > 0 && days < MOST_DAYS;
    day = day.plus(1), days++
  ) {
    // From here on every week is like the last, in which nothing fitted.
    if (day.instant("00:00") > waiting.reduce((latest, { ready }) => Math.max(latest, ready), lastChange) + 2 * WEEK_MS)
      break;
    const booked = fillDay(board, day, waiting, from);
    if (booked.length === 0) continue;
    for (const booking of booked) bookings.push(booking);
    lastChange = Math.max(lastChange, booked.at(-1)!.end);
    waiting = waiting.filter(({ count }) => count > 0);
  }
  return { bookings, left: all.filter(({ count }) => count > 0) };
}

/** The last instant at which a booking or a dated limit makes one week differ from another. */
function lastIrregularity({ calendar, people, bookings, elsewhere }: Diary): number {
  const limits = [calendar, ...people.map(({ availability }) => availability)];
  const dates = limits.flatMap((limit) => [
    ...limit.daysOff.map(({ to }) => to),
    ...("from" in limit && limit.from ? [limit.from] : []),
  ]);
  return [...dates.map((date) => Date.parse(date)), ...[...bookings, ...elsewhere].map(({ end }) => end)].reduce(
    (a, b) => Math.max(a, b),
    -Infinity,
  );
}

function reasonFor(each: Waiting, { plan, stations }: Diary): string {
  const { tested, availability } = each.person;
  if (stations.length === 0) return "The campaign has no station.";
  if (needsAttention(each)) {
    return tested.enrolment === "failed"
      ? "Enrolment failed. Book another try by hand."
      : "Later visits are booked, and no enrolment is. Move them.";
  }
  if (each.obstacle === "no-unit" || each.obstacle === "units-full") return describeObstacle(each.obstacle, plan);
  if (availability.until) return `The visits do not all fit by ${availability.until}, the person's last day.`;
  return "The person's hours leave no room for a whole visit while the lab is open.";
}
