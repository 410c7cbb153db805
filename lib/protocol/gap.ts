import { HOUR_MS } from "@/lib/formats/durations";
import { plural } from "@/lib/formats/numbers";
import { localDay, startOfDay } from "./local-date";
import type { Plan } from "./plan";

/** The first instant at which a mated transaction keeps the profile's gap after one at `previous` (5.2.2.1). */
export function earliestAfter(
  previous: number,
  { profile: { gap }, timeZone }: Pick<Plan, "profile" | "timeZone">,
): number {
  if (gap.unit === "hours" || gap.size === 0) return previous + gap.size * HOUR_MS;
  return startOfDay(localDay(previous, timeZone) + gap.size, timeZone);
}

export function describeGap({ size, unit }: Plan["profile"]["gap"]): string {
  return plural(size, unit === "hours" ? "hour" : "calendar day");
}
