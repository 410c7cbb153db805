import type { Tone } from "@/app/_components/ui/tones";
import { plural } from "@/lib/formats/numbers";
import { type Actor, can } from "@/lib/platform/permissions";
import type { ReportReview } from "@/lib/services/reports/get-report";
import type { Submission } from "@/lib/services/reports/records";

export interface Standing {
  label: string;
  tone: Tone;
  title: string;
  /** Why it was returned or is void, or what has changed. */
  reason?: string | null;
  next: string;
}

export function isAuthor({ authors }: Submission, { id }: Pick<Actor, "id">): boolean {
  return authors.some((author) => author.id === id);
}

export function mayApprove(submission: Submission, actor: Actor, allowSelfApproval: boolean): boolean {
  return can(actor, "campaign.approve-report") && (allowSelfApproval || !isAuthor(submission, actor));
}

export function hasStopped({ job }: ReportReview): boolean {
  return job?.state === "failed" || job?.state === "cancelled";
}

function towardsSubmission({ report, missing, submissions }: ReportReview, actor: Actor): string {
  if (!can(actor, "campaign.write-report")) return "A lab manager or an evaluator submits it for review.";
  if (!report) return "It can be submitted once the results are up to date.";
  const blocking = missing.filter(({ blocks }) => blocks).length;
  if (blocking > 0) return `Settle the ${plural(blocking, "required item")} below, then submit it for review.`;
  return submissions.at(-1)?.state === "returned"
    ? "Make the changes, then submit it again."
    : "Read the draft below, then submit it for review.";
}

function towardsApproval(review: ReportReview, last: Submission, actor: Actor, certifiers: Actor[]): string {
  if (mayApprove(last, actor, review.allowSelfApproval)) return "Read it below, then approve it or return it.";
  const readers = certifiers.filter((certifier) => mayApprove(last, certifier, review.allowSelfApproval));
  const own = can(actor, "campaign.approve-report") ? "You are an author, so you cannot approve it. " : "";
  return readers.length > 0
    ? `${own}${readers.map(({ name }) => name).join(" or ")} can approve it. Any change to the campaign voids the submission.`
    : `${own}No member can approve it yet. Add a certifier under Members, or in a lab of one person allow self-approval under Lab settings.`;
}

/** Where the report stands, and what this reader does next. */
export function standingOf(review: ReportReview, actor: Actor, certifiers: Actor[]): Standing {
  const last = review.submissions.at(-1);
  const [inForce] = review.issued;
  const next = towardsSubmission(review, actor);
  if (!last) return { label: "Draft", tone: "neutral", title: "The report is a draft", next };

  const { round, decidedBy, reason } = last;
  switch (last.state) {
    case "in-review":
      return {
        label: "In review",
        tone: "info",
        title: `Submission ${round} waits for a certifier`,
        reason: [
          last.correction && `It is to replace revision ${inForce!.revision}: ${last.correction}`,
          ...review.comparisons.map(({ since, changed }) =>
            changed.length > 0
              ? `Changed since ${since}: ${changed.join(", ")}.`
              : `Nothing has changed since ${since}.`,
          ),
        ]
          .filter(Boolean)
          .join("\n"),
        next: towardsApproval(review, last, actor, certifiers),
      };
    case "withdrawn":
      return { label: "Draft", tone: "neutral", title: `${decidedBy} took submission ${round} back`, next };
    case "returned":
      return { label: "Returned", tone: "warning", title: `${decidedBy} returned submission ${round}`, reason, next };
    case "voided":
      return { label: "Void", tone: "warning", title: `Submission ${round} can no longer be approved`, reason, next };
    case "approved":
      return hasStopped(review)
        ? {
            label: "Not issued",
            tone: "bad",
            title: `${decidedBy} approved the report, but its files were not made`,
            reason: review.job!.failure?.message ?? "The job was cancelled.",
            next: "Try again. The report keeps its number and its approval.",
          }
        : {
            label: "Approved",
            tone: "info",
            title: `${decidedBy} approved the report`,
            next: "It is issued once its files and the evidence bundle are made. You can leave this page.",
          };
    case "issued": {
      const issued = `${inForce!.issue.number}, revision ${inForce!.revision}`;
      return review.changedSinceIssue.length > 0
        ? {
            label: "Changed since issue",
            tone: "warning",
            title: `The campaign has changed since ${issued} was issued`,
            reason: `Changed: ${review.changedSinceIssue.join(", ")}.`,
            next: `The issued revision stays in force until a correction replaces it. ${next}`,
          }
        : {
            label: "Issued",
            tone: "good",
            title: `Issued as ${issued}`,
            next: `Hand over the PDF and the evidence bundle. To correct it, ${can(actor, "campaign.write-report") ? "make the change and submit" : "ask a lab manager or an evaluator for"} a new revision.`,
          };
    }
  }
}
