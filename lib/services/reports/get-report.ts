import { eq } from "drizzle-orm";
import { reportComments, submissions } from "@/db/schema/reports";
import { users } from "@/db/schema/users";
import { inSnapshot } from "@/db/snapshot";
import type { Database } from "@/db/types";
import type { JobView } from "@/lib/platform/jobs/job";
import { defineRead } from "@/lib/platform/service";
import type { ReportInput } from "@/lib/report/model";
import { loadJob } from "@/lib/services/jobs/records";
import { loadLabSettings } from "@/lib/services/lab/records";
import { inCampaignSchema } from "@/lib/services/schemas";
import { type Lack, listMissing } from "./list-missing";
import { type Draft, loadDraft } from "./load-draft";
import { type IssuedReport, loadIssued, type Submission } from "./records";
import { readSnapshot } from "./snapshot";
import { changedSinceIssue, compareWithEarlier, type Comparison, voidIfChanged } from "./void-submission";

export interface Comment {
  id: string;
  text: string;
  by: string;
  at: Date;
}

export interface ReportReview {
  /** What was submitted while that stands, what was issued while nothing has changed, or else the draft. Null while stale. */
  report: ReportInput | null;
  missing: Lack[];
  /** Oldest first. */
  submissions: Submission[];
  comments: Comment[];
  /** The one in force first. */
  issued: IssuedReport[];
  changedSinceIssue: string[];
  comparisons: Comparison[];
  /** The job that is to issue an approved submission. */
  job: JobView | null;
  allowSelfApproval: boolean;
}

async function reportToShow(draft: Draft, last?: Submission, inForce?: IssuedReport): Promise<ReportInput | null> {
  const submitted = async (): Promise<ReportInput> => (await readSnapshot(last!.sha256)).report;
  if (!draft.report || !last) return draft.report;
  if (last.state === "in-review" || last.state === "approved") return submitted();
  if (last.state !== "issued" || changedSinceIssue(last, draft).length > 0) return draft.report;
  return { ...(await submitted()), issue: inForce!.issue, date: inForce!.date };
}

async function loadReview(tx: Database, campaignId: string): Promise<ReportReview> {
  const draft = await loadDraft(tx, campaignId);
  const issued = await loadIssued(tx, campaignId);
  const rounds = await tx
    .select()
    .from(submissions)
    .where(eq(submissions.campaignId, campaignId))
    .orderBy(submissions.round);
  const last = rounds.at(-1);
  const lastIssued = rounds.findLast(({ state }) => state === "issued");
  return {
    report: await reportToShow(draft, last, issued[0]),
    missing: draft.report ? listMissing(draft) : [],
    submissions: rounds,
    comments: await tx
      .select({ id: reportComments.id, text: reportComments.text, by: users.name, at: reportComments.createdAt })
      .from(reportComments)
      .innerJoin(users, eq(users.id, reportComments.createdBy))
      .where(eq(reportComments.campaignId, campaignId))
      .orderBy(reportComments.createdAt),
    issued,
    changedSinceIssue: lastIssued ? changedSinceIssue(lastIssued, draft) : [],
    comparisons: compareWithEarlier(rounds, issued[0]),
    job: last?.state === "approved" ? (await loadJob(tx, { campaignId, jobId: last.jobId! })).job : null,
    allowSelfApproval: (await loadLabSettings(tx)).allowSelfApproval,
  };
}

export const getReport = defineRead({
  name: "get-report",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId } }): Promise<ReportReview> {
    await voidIfChanged(db, campaignId);
    return inSnapshot(db, (tx) => loadReview(tx, campaignId));
  },
});
