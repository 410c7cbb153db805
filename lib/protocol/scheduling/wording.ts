import { memoize } from "es-toolkit";

const clockIn = memoize((timeZone: string) => new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" }));
const dayIn = memoize(
  (timeZone: string) =>
    new Intl.DateTimeFormat("en-GB", { timeZone, weekday: "short", day: "numeric", month: "short", year: "numeric" }),
);

/** "09:30". */
export function clockOf(time: number, timeZone: string): string {
  return clockIn(timeZone).format(time);
}

/** "Mon 1 Mar 2027". Node and browsers disagree about the comma. */
export function dayOf(time: number, timeZone: string): string {
  return dayIn(timeZone).format(time).replace(",", "");
}

export function dayAndClock(time: number, timeZone: string): string {
  return `${dayOf(time, timeZone)}, ${clockOf(time, timeZone)}`;
}
