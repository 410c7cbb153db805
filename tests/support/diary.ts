import { planSchema } from "@/lib/protocol/plan";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import { availabilitySchema, calendarSchema } from "@/lib/protocol/scheduling/hours";
import { UNTESTED } from "@/lib/protocol/scheduling/tested";

/** Everybody is available whenever the lab is open, and each station has its own unit. */
export function diaryOf({ people = 3, stations = 1, units = stations, plan = {}, profile = {}, calendar = {} } = {}) {
  return {
    plan: planSchema.parse({
      name: "Test",
      profile: { ...DEFAULT_PROFILE, ...profile },
      timeZone: "Europe/Berlin",
      modality: "fingerprint",
      threshold: 50,
      scoreDirection: "similarity",
      maxAttempts: 3,
      countBy: "person",
      claims: {},
      ...plan,
    }),
    calendar: calendarSchema.parse(calendar),
    stations: Array.from({ length: stations }, (_, at) => ({ id: `S${at}`, serial: `U${at}` })),
    units: Array.from({ length: units }, (_, at) => `U${at}`),
    people: Array.from({ length: people }, (_, at) => ({
      subject: `P${at}`,
      instances: [],
      availability: availabilitySchema.parse({}),
      tested: UNTESTED,
    })),
    bookings: [],
    elsewhere: [],
  };
}

/**
 * No schedule of these visits, in a lab open 09:00 to 17:00, can use fewer open days: the stations' hours must hold
 * them all, the first verification waits a day, and one person needs six days.
 */
export function fewestOpenDays({ people, stations, calendar }) {
  const minutes = people.length * (calendar.enrolmentMinutes + 5 * calendar.verificationMinutes);
  return Math.max(6, Math.ceil(minutes / (stations.length * 480)));
}

/** The weekdays from the first session to the last. */
export function openDaysSpanned(bookings) {
  const day = ({ start }) => Math.floor(start / 86_400_000);
  const [first, last] = [day(bookings[0]), day(bookings.at(-1))];
  return Array.from({ length: last - first + 1 }, (_, at) => new Date((first + at) * 86_400_000).getUTCDay()).filter(
    (weekday) => weekday % 6,
  ).length;
}
