import { upperFirst } from "es-toolkit";
import { formatDuration } from "@/lib/formats/quantities";
import type { VisitKind } from "@/lib/protocol/scheduling/diary";
import type { Place } from "@/lib/protocol/station/next-step";
import type { Result } from "@/lib/protocol/station/run";
import type { Tap } from "@/lib/protocol/station/tap";
import { zonedTime } from "@/lib/report/zoned-time";
import { OUTCOME_LABELS } from "../../log/_components/labels";

export const SESSION_TITLES: Record<VisitKind, string> = {
  enrolment: "enrolment",
  verification: "verification",
  combined: "enrolment and verification",
};

export const STEP_TITLES: Record<Place["kind"], string> = {
  enrol: "Enrolment",
  practice: "Practice",
  mated: "Verification",
};

/** Makes the kit's forms fit for a finger. */
export const TOUCH =
  "[&_.control]:min-h-11 [&_button]:h-12 [&_button]:px-5 [&_input:not(.control)]:size-6 [&_label]:text-base";

export function nameOf(instance: string): string {
  return upperFirst(instance.replaceAll("-", " "));
}

export function describeTransaction({ kind, instance, transaction }: Place): string {
  return `${STEP_TITLES[kind]} ${transaction}${instance && `, ${instance.replaceAll("-", " ")}`}`;
}

export function describePlace(place: Place): string {
  return `${describeTransaction(place)}, attempt ${place.attempt}`;
}

export function describeResult({ outcome, durationMs }: Result): string {
  return `${OUTCOME_LABELS[outcome]}${durationMs === null ? "" : ` in ${formatDuration(durationMs)}`}`;
}

export function describeTap(tap: Tap): string {
  if (tap.type === "attempt") return `${describePlace(tap.place)}: ${describeResult(tap)}`;
  return tap.type === "give-up" ? "Enrolment given up" : tap.disengaged ? "Disengaged" : "Did not disengage";
}

export function clockTime(at: number | string, timeZone: string): string {
  return zonedTime(new Date(at).getTime(), timeZone).slice(-8);
}
