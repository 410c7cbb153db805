import type { Diary } from "./diary";
import { type Schedule, scheduleAll } from "./schedule-all";

/**
 * Schedules `subjects` as if the bookings at the positions `releasable` were not there. Whoever then does not fit keeps
 * theirs, and the others are scheduled again around them.
 */
export function reschedule(
  diary: Diary,
  from: number,
  subjects: string[],
  releasable: number[],
): Schedule & { released: number[] } {
  const kept = new Map<string, Schedule["unfit"][number]>();
  for (;;) {
    const released = new Set(releasable.filter((at) => !kept.has(diary.bookings[at]!.subject)));
    const owners = new Set([...released].map((at) => diary.bookings[at]!.subject));
    const { bookings, unfit } = scheduleAll(
      { ...diary, bookings: diary.bookings.filter((_, at) => !released.has(at)) },
      from,
      subjects.filter((subject) => !kept.has(subject)),
    );
    const losers = unfit.filter(({ subject }) => owners.has(subject));
    if (losers.length === 0) return { bookings, unfit: [...kept.values(), ...unfit], released: [...released] };
    for (const each of losers) kept.set(each.subject, each);
  }
}
