import { wallClock } from "@/lib/protocol/local-date";

/** "2027-03-01 08:00:00", on the campaign's clock. */
export function zonedTime(time: number, timeZone: string): string {
  return new Date(wallClock(time, timeZone)).toISOString().slice(0, -5).replace("T", " ");
}

/** Who decided, and when. */
export function signed({ by, at }: { by: string; at: string | Date }, timeZone: string): string {
  return `${by}, ${zonedTime(new Date(at).getTime(), timeZone).slice(0, -3)}`;
}
