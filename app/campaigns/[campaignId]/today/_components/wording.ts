import { clockOf, dayOf } from "@/lib/protocol/scheduling/wording";
import { zonedTime } from "@/lib/report/zoned-time";
import type { Money } from "@/lib/services/visits/list-incentives";

/** "2027-03-01" as "Mon 1 Mar 2027". */
export function dateInWords(date: string): string {
  return dayOf(Date.parse(date), "UTC");
}

/** "09:00–09:30". */
export function hoursOf({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }, timeZone: string): string {
  return [startsAt, endsAt].map((time) => clockOf(time.getTime(), timeZone)).join("–");
}

/** Sums in different currencies stand side by side. */
export function formatMoney(...sums: Money[]): string {
  return sums
    .map(({ amount, currency }) => {
      const digits = { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2, maximumFractionDigits: 3 };
      return `${amount.toLocaleString("en-GB", digits)}\u00a0${currency}`;
    })
    .join(" + ");
}

/** "2027-03-01 09:00". */
export function sortableTime(time: Date, timeZone: string): string {
  return zonedTime(time.getTime(), timeZone).slice(0, -3);
}
