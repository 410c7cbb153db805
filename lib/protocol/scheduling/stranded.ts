import { Day, fitsIn, type Span } from "./day";
import type { Booking, Diary } from "./diary";

export type Stranding = "unit-retired" | "station-removed" | "closed" | "unavailable";

/** Says what, if anything, has changed under a booking since it was made. An override excuses the hours. */
export function strandingIn(
  diary: Omit<Diary, "bookings" | "elsewhere">,
): (booking: Booking & { overrideReason: string | null }) => Stranding | null {
  const { plan, calendar, stations, units, people } = diary;
  const availabilityOf = new Map(people.map(({ subject, availability }) => [subject, availability]));
  // Looking up a zone is slow, and bookings are mostly asked about in order.
  let known: (Span & { day: Day }) | undefined;
  function dayAt(time: number): Day {
    if (!known || time < known.start || time >= known.end) {
      const day = Day.at(time, plan.timeZone);
      known = { day, start: day.instant("00:00"), end: day.plus(1).instant("00:00") };
    }
    return known.day;
  }
  return (booking) => {
    if (!units.includes(booking.serial)) return "unit-retired";
    if (!stations.some(({ id }) => id === booking.stationId)) return "station-removed";
    if (booking.overrideReason) return null;
    const day = dayAt(booking.start);
    if (!fitsIn(day.openings(calendar), booking)) return "closed";
    const availability = availabilityOf.get(booking.subject);
    return availability && !fitsIn(day.windowsOf(availability), booking) ? "unavailable" : null;
  };
}
