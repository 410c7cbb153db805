import { zonedTime } from "@/lib/report/zoned-time";
import type { Money } from "@/lib/services/visits/list-incentives";
import { clockRange } from "../../calendar/_components/labels";

/** "09:00–09:30". */
export function hoursOf({ startsAt, endsAt }: { startsAt: Date; endsAt: Date }, timeZone: string): string {
  return clockRange({ start: startsAt.getTime(), end: endsAt.getTime() }, timeZone);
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
