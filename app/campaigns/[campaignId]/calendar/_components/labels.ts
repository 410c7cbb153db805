import type { VisitKind } from "@/lib/protocol/scheduling/diary";
import { clockOf, dayOf } from "@/lib/protocol/scheduling/wording";
import type { StoredSession } from "@/lib/services/sessions/records";

export const KIND_LABELS: Record<VisitKind, string> = {
  enrolment: "Enrolment",
  verification: "Verification",
  combined: "Enrolment and verification",
};

export const STATE_LABELS: Record<StoredSession["state"], string> = {
  booked: "Booked",
  "checked-in": "Checked in",
  "under-way": "Under way",
  done: "Done",
  "no-show": "No-show",
  cancelled: "Cancelled",
};

export const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** "2027-03-01" as "Mon 1 Mar 2027". */
export function dateInWords(date: string): string {
  return dayOf(Date.parse(date), "UTC");
}

export function clockRange({ start, end }: { start: number; end: number }, timeZone: string): string {
  return `${clockOf(start, timeZone)}–${clockOf(end, timeZone)}`;
}
