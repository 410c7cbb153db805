import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Alert } from "@/app/_components/ui/alert";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { Hash } from "@/app/_components/ui/hash";
import { type Actor, can } from "@/lib/platform/permissions";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { citeFinding } from "@/lib/report/sections/findings";
import { standingViolations } from "@/lib/report/standing";
import type { ReportReview } from "@/lib/services/reports/get-report";
import type { Submission } from "@/lib/services/reports/records";
import { conclusionsOf } from "./conclusions";
import { NotANameField } from "./not-a-name-field";
import { hasStopped, isAuthor, mayApprove } from "./standing";

interface ReviewActionsProps {
  campaignId: string;
  review: ReportReview;
  actor: Actor;
}

export function ReviewActions({ campaignId, review, actor }: ReviewActionsProps): ReactNode {
  const { report, missing, submissions, allowSelfApproval } = review;
  const last = submissions.at(-1);
  const mayWrite = can(actor, "campaign.write-report");
  if (last?.state !== "in-review" && last?.state !== "approved") {
    const ready = report !== null && !missing.some(({ blocks }) => blocks);
    return mayWrite && ready && <SubmitDialog campaignId={campaignId} review={review} />;
  }

  const ids = { campaignId, submissionId: last.id };
  const inReview = last.state === "in-review";
  return (
    <>
      {mayWrite && (inReview || hasStopped(review)) && (
        <FormDialog
          trigger={{ label: "Take back" }}
          title={`Take submission ${last.round} back`}
          description="The report becomes a draft again, and needs a new review."
          service="withdrawSubmission"
          defaultValues={ids}
        />
      )}
      {hasStopped(review) && (
        <FormDialog
          trigger={{ label: "Try again", variant: "primary" }}
          title="Issue the approved report"
          description="Its files are made from what was approved, whatever has changed since."
          service="retryIssue"
          defaultValues={ids}
        />
      )}
      {inReview && can(actor, "campaign.approve-report") && (
        <FormDialog
          trigger={{ label: "Return" }}
          title={`Return submission ${last.round}`}
          description="Its authors mend it and submit it again."
          service="returnReport"
          defaultValues={ids}
        >
          <TextAreaField name="reason" label="What must change" rows={5} hint="It is kept in the history." />
          <NotANameField />
        </FormDialog>
      )}
      {inReview && report && mayApprove(last, actor, allowSelfApproval) && (
        <ApproveDialog submission={last} evaluation={report.evaluation} actor={actor} />
      )}
    </>
  );
}

function SubmitDialog({
  campaignId,
  review: { issued, report, submissions },
}: Omit<ReviewActionsProps, "actor">): ReactNode {
  const [inForce] = issued;
  const last = submissions.at(-1);
  // A correction that was returned, voided or taken back is mostly submitted again for the same reason.
  const correction = (last?.state !== "issued" && last?.correction) || "";
  return (
    <FormDialog
      trigger={{
        label: inForce ? "Submit a correction" : "Submit for review",
        variant: report?.issue ? "secondary" : "primary",
      }}
      title={inForce ? `Submit revision ${inForce.revision + 1} for review` : "Submit the report for review"}
      description="A certifier reviews it as it is now. Any later change to the campaign, the narrative or the lab's details voids the submission."
      service="submitReport"
      defaultValues={{ campaignId, correction }}
    >
      {inForce && (
        <>
          <TextAreaField
            name="correction"
            label={`Why it replaces revision ${inForce.revision}`}
            hint="The new revision prints this."
          />
          <NotANameField />
        </>
      )}
    </FormDialog>
  );
}

interface ApproveDialogProps {
  submission: Submission;
  evaluation: Evaluation;
  actor: Actor;
}

function ApproveDialog({ submission, evaluation, actor }: ApproveDialogProps): ReactNode {
  const { id, campaignId, round, authors, sha256 } = submission;
  const violations = standingViolations(evaluation.findings);
  return (
    <FormDialog
      trigger={{ label: "Approve", variant: "primary" }}
      title={`Approve submission ${round}`}
      description={`The report is issued with ${actor.name} as its approver. After that it can be replaced, but never changed.`}
      wide={violations.length > 0}
      service="approveReport"
      submitLabel="Approve and issue"
      defaultValues={{ campaignId, submissionId: id }}
    >
      <DefinitionList
        items={[
          ...conclusionsOf(evaluation),
          ["Written by", authors.map(({ name }) => name).join(", ")],
          ["Submission’s SHA-256", <Hash key="digest" value={sha256} />],
        ]}
      />
      {violations.length > 0 && (
        <Alert tone="warning" title="The report will be issued with these violations">
          <ul className="space-y-0.5 text-[13px]/5">
            {violations.map((finding) => (
              <li key={finding.code}>
                {citeFinding(finding, evaluation.findings)}
                {!finding.justification && ". Not justified"}
              </li>
            ))}
          </ul>
        </Alert>
      )}
      {isAuthor(submission, actor) && (
        <Alert tone="warning" title="You are an author. The report will say that it had no second reader." />
      )}
      <TextField name="password" label="Your password" type="password" autoComplete="current-password" />
    </FormDialog>
  );
}
