import { memoize } from "es-toolkit";
import { Day, fitsIn, MINUTE_MS } from "./day";
import type { Booking, Diary } from "./diary";

export type Stranding = "unit-retired" | "station-removed" | "closed" | "unavailable";

/** Says what, if anything, has changed under a booking since it was made. An override excuses the hours. */
export function strandingIn(diary: Diary): (booking: Booking, overridden: boolean) => Stranding | null {
  const { plan, calendar, stations, units, people } = diary;
  const availabilityOf = new Map(people.map(({ subject, availability }) => [subject, availability]));
  // Looking up a zone is slow, and every zone's dates change on a quarter of an hour.
  const quarter = 15 * MINUTE_MS;
  const dayAt = memoize((time: number) => Day.at(time, plan.timeZone));
  return (booking, overridden) => {
    if (!units.includes(booking.serial)) return "unit-retired";
    if (!stations.some(({ id }) => id === booking.stationId)) return "station-removed";
    if (overridden) return null;
    const day = dayAt(booking.start - (booking.start % quarter));
    if (!fitsIn(day.openings(calendar), booking)) return "closed";
    const availability = availabilityOf.get(booking.subject);
    return availability && !fitsIn(day.windowsOf(availability), booking) ? "unavailable" : null;
  };
}
