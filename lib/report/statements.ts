import type { ReportInput } from "./model";
import { describeSpacing } from "./phrases";

// What the report must say whatever the lab writes. Each is null where it does not apply.

export const BASELINE =
  "The results are a baseline for the conditions of this test (5.2.3.2). The device may perform differently in " +
  "other light, noise or postures.";

export function sameDayStatement({ evaluation: { spacing } }: ReportInput): string | null {
  return spacing.sameDay > 0 ? describeSpacing(spacing) : null;
}

/** Where the evidence is less than a device log with offline scores that were held against it. */
export function evidenceStatement({ plan, evaluation: { rows, mismatches } }: ReportInput): string | null {
  if (rows.scores.read === 0) {
    return rows.log.read === 0
      ? "There is no device log and there are no scores, so nothing was measured."
      : "There are no offline scores. FAR rests on non-mated transactions on the device alone.";
  }
  if (mismatches) return null;
  if (plan.offlineOnly) return "This is a test of offline scores alone. They were not checked against a device log.";
  return rows.log.read === 0
    ? "There is no device log, so the offline scores could not be checked against one."
    : "The offline scores share no ids with the device log, so they could not be checked against it.";
}

export function instanceStatement({ plan }: ReportInput): string | null {
  return plan.countBy === "instance"
    ? "Subjects were counted by instance, such as a finger or an eye, and not by person (6.1.2)."
    : null;
}
