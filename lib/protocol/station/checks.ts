import { MINUTE_MS } from "@/lib/formats/durations";
import type { Campaign } from "../campaign";
import type { LogReview } from "../counting/review-log";
import { hasConsent } from "../crew-member";
import { describeGap, earliestAfter } from "../gap";
import type { Plan } from "../plan";
import type { VisitKind } from "../scheduling/diary";
import { testedOf } from "../scheduling/tested";
import { dayAndClock } from "../scheduling/wording";
import type { InstanceProgress } from "./next-step";
import { isRetiredUnit, keepsReferences } from "./visit";

export interface StartChecks {
  /** Why the session cannot start, whoever asks. */
  obstacle: string | null;
  /** The time from which it keeps the gap, if anything came before it. */
  earliest: number | null;
  /** References from an earlier session must be on the unit. */
  needsReferences: boolean;
}

/** Why nothing may be recorded of this one person, if that is so. */
export function consentObstacle({ crew }: Campaign): string | null {
  const { subject, status } = crew[0]!;
  if (status === "withdrawn") return `${subject} has withdrawn consent.`;
  return hasConsent(crew[0]!) ? null : `No consent is recorded for ${subject}.`;
}

/** `ends` are the times at which the person's earlier sessions really ended. */
export function checkStart(
  campaign: Campaign,
  review: LogReview,
  { kind, serial, ends }: { kind: VisitKind; serial: string; ends: number[] },
): StartChecks {
  const { plan, crew } = campaign;
  const { subject, status } = crew[0]!;
  const tested = testedOf(review).get(subject);
  const enrolled = tested?.enrolment === "done" && keepsReferences(campaign, tested.serial);
  const previous = Math.max(tested?.latest ?? -Infinity, ...ends);
  const obstacles = [
    consentObstacle(campaign),
    status !== "active" && `${subject} is ${status === "reserve" ? "a reserve" : "recorded as a drop-out"}.`,
    isRetiredUnit(campaign, serial) && `The unit ${serial} is retired.`,
    kind === "verification" &&
      !enrolled &&
      `${subject} is not enrolled, or their references are gone. Book an enrolment.`,
  ];
  return {
    obstacle: obstacles.find(Boolean) || null,
    earliest:
      kind === "enrolment" || plan.profile.gap.size === 0 || previous === -Infinity
        ? null
        : earliestAfter(previous, plan),
    needsReferences: enrolled,
  };
}

/** A unit that holds a person's references keeps them until their last transaction (4.4). */
export function needsWipe({ plan: { toe }, crew }: Campaign, progress: InstanceProgress[]): boolean {
  if (crew[0]!.status === "withdrawn") return true;
  if (toe.referenceStorage !== "held-on-unit") return toe.referenceStorage !== null;
  const enrolled = progress.filter(({ enrolment }) => enrolment === "enrolled");
  return enrolled.length > 0 && enrolled.every(({ complete }) => complete);
}

/** Rounded up, so that the time shown would be accepted. */
export function describeEarliest(earliest: number, { profile, timeZone }: Plan): string {
  const from = dayAndClock(Math.ceil(earliest / MINUTE_MS) * MINUTE_MS, timeZone);
  return `This session may start from ${from}, which keeps the gap of ${describeGap(profile.gap)} after the last one ended (5.2.2.1).`;
}
