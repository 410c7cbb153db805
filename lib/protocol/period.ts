import type { LogReview } from "./counting/review-log";
import { localDate } from "./local-date";
import type { Plan } from "./plan";

/** The dates of the first and the last transaction that counts, as YYYY-MM-DD on the campaign's clock. */
export interface Period {
  first: string;
  last: string;
}

export function periodOf({ transactions }: LogReview, { timeZone }: Plan): Period | null {
  const counting = transactions.filter(({ leftOut }) => !leftOut);
  const dateAt = (place: number): string => localDate(counting.at(place)!.time, timeZone);
  return counting.length === 0 ? null : { first: dateAt(0), last: dateAt(-1) };
}
