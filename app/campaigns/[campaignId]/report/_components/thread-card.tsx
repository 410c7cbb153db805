import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { Card } from "@/app/_components/ui/card";
import type { Actor } from "@/lib/platform/permissions";
import { zonedTime } from "@/lib/report/zoned-time";
import type { ReportReview } from "@/lib/services/reports/get-report";
import type { Submission } from "@/lib/services/reports/records";
import { NotANameField } from "./not-a-name-field";

interface Entry {
  at: Date;
  by: string | null;
  did: string;
  text: string | null;
}

function stepsOf(submission: Submission): Entry[] {
  const { round, state, submittedAt, submittedBy, correction, decidedAt, decidedBy, reason } = submission;
  const submitted = { at: submittedAt, by: submittedBy, did: `made submission ${round}`, text: correction };
  if (state === "in-review") return [submitted];
  const approved = `approved submission ${round}`;
  const did = {
    withdrawn: `took submission ${round} back`,
    returned: `returned submission ${round}`,
    voided: `Submission ${round} was found void`,
    approved,
    issued: approved,
  }[state];
  return [submitted, { at: decidedAt!, by: decidedBy, did, text: reason }];
}

interface ThreadCardProps {
  campaignId: string;
  /** The history and the report give these times on the same clock. */
  timeZone: string;
  review: ReportReview;
  actor: Actor;
}

/** Comments and the steps of each review, newest first. */
export function ThreadCard({
  campaignId,
  timeZone,
  review: { comments, submissions },
  actor,
}: ThreadCardProps): ReactNode {
  const entries = [...submissions.flatMap(stepsOf), ...comments.map((comment) => ({ ...comment, did: "commented" }))]
    .sort((a, b) => a.at.getTime() - b.at.getTime())
    .reverse();
  return (
    <Card title="Review" description="Comments are kept in the history, and are no part of the report." flush>
      <div className="px-5 pb-4">
        {/* A new form, and so an empty one, after each of the reader's own comments. */}
        <ServiceForm
          key={comments.filter(({ by }) => by === actor.name).length}
          service="commentOnReport"
          defaultValues={{ campaignId }}
          submitLabel="Add comment"
        >
          <TextAreaField name="text" label="Comment" rows={2} />
          <NotANameField />
        </ServiceForm>
      </div>
      {entries.length > 0 && (
        <ol tabIndex={0} aria-label="Comments and steps" className="max-h-72 overflow-y-auto -outline-offset-2">
          {entries.map(({ at, by, did, text }, index) => (
            <li key={index} className="border-t px-5 py-2.5 wrap-anywhere">
              <div className="flex justify-between gap-4 text-[13px]/5 text-slate-600">
                <p>
                  <span className="font-medium text-slate-900">{by}</span> {did}
                </p>
                <time dateTime={at.toISOString()} title={timeZone} className="whitespace-nowrap">
                  {zonedTime(at.getTime(), timeZone).slice(0, -3)}
                </time>
              </div>
              {text && <p className="mt-0.5 whitespace-pre-line">{text}</p>}
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
