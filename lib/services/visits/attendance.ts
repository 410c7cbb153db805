import { isSameDate } from "@/lib/protocol/local-date";
import type { Visit } from "./records";
import { setAttendanceSchema } from "./schemas";

const ATTENDANCES = setAttendanceSchema.shape.state.options;
export type Attendance = (typeof ATTENDANCES)[number];

type Timed = Pick<Visit, "state" | "startsAt">;

/** Why a session cannot be given this state now, or null if it can. */
export function attendanceRefusal({ state, startsAt }: Timed, to: Attendance, now: Date, zone: string): string | null {
  if (to === "booked")
    return state === "checked-in" || state === "no-show" ? null : "Only a check-in or a no-show can be taken back.";
  if (state !== "booked") return "The session is no longer waiting for its person. Reload to see how it stands.";
  if (startsAt <= now) return null;
  if (to === "no-show") return "The session's time has not come yet. If the person will not come, cancel or move it.";
  return isSameDate(startsAt.getTime(), now.getTime(), zone)
    ? null
    : "The session is on a later day. Move it to today before checking in.";
}

export function attendanceOpenTo(visit: Timed, now: Date, timeZone: string): Attendance[] {
  return ATTENDANCES.filter((to) => attendanceRefusal(visit, to, now, timeZone) === null);
}
