import { and, desc, eq } from "drizzle-orm";
import type { z } from "zod";
import { issuedReports, submissions } from "@/db/schema/reports";
import type { Database } from "@/db/types";
import type { Change } from "@/lib/platform/audit";
import { found, ServiceError } from "@/lib/platform/errors";
import type { Actor } from "@/lib/platform/permissions";
import { loadJob } from "@/lib/services/jobs/records";
import type { submissionSchema } from "./schemas";

export type Submission = typeof submissions.$inferSelect;
export type IssuedReport = typeof issuedReports.$inferSelect;

const STATE_WORDS: Record<Submission["state"], string> = {
  "in-review": "is still in review",
  withdrawn: "has been taken back",
  returned: "has been returned",
  voided: "is void, because the report has changed since",
  approved: "has been approved",
  issued: "has been issued",
};

export async function loadLastSubmission(db: Database, campaignId: string): Promise<Submission | undefined> {
  const [row] = await db
    .select()
    .from(submissions)
    .where(eq(submissions.campaignId, campaignId))
    .orderBy(desc(submissions.round))
    .limit(1);
  return row;
}

/** Refuses one that is in none of `states`, as when a page was opened before somebody else acted. */
export async function loadSubmission(
  db: Database,
  { campaignId, submissionId }: z.output<typeof submissionSchema>,
  ...states: Submission["state"][]
): Promise<Submission> {
  const [row] = await db
    .select()
    .from(submissions)
    .where(and(eq(submissions.id, submissionId), eq(submissions.campaignId, campaignId)));
  const submission = found(row, "The submission");
  if (states.includes(submission.state)) return submission;
  throw new ServiceError(
    "conflict",
    `Submission ${submission.round} ${STATE_WORDS[submission.state]}. Reload the page.`,
  );
}

export function submissionRecord({ id, round }: Pick<Submission, "id" | "round">): Change["record"] {
  return { type: "submission", id, name: `Submission ${round}` };
}

/** Ends a review, and returns what the audit trail is to say of it. */
export async function decide(
  tx: Database,
  { id, round, state: before, sha256 }: Submission,
  state: Submission["state"],
  actor: Actor | null,
  reason?: string,
): Promise<Change & { after: object }> {
  await tx
    .update(submissions)
    .set({ state, decidedBy: actor?.name ?? null, decidedAt: new Date(), reason })
    .where(eq(submissions.id, id));
  return {
    record: submissionRecord({ id, round }),
    before: { sha256, state: before },
    after: { sha256, state },
    reason,
  };
}

/** The job that was to issue an approved submission, provided that it failed or was cancelled. */
export async function loadStoppedJob(db: Database, { campaignId, jobId }: Submission): ReturnType<typeof loadJob> {
  const stopped = await loadJob(db, { campaignId, jobId: jobId! });
  if (stopped.job.state === "failed" || stopped.job.state === "cancelled") return stopped;
  throw new ServiceError("conflict", "The report has been approved, and is being issued.");
}

/** The one in force first. */
export function loadIssued(db: Database, campaignId: string): Promise<IssuedReport[]> {
  return db
    .select()
    .from(issuedReports)
    .where(eq(issuedReports.campaignId, campaignId))
    .orderBy(desc(issuedReports.revision));
}
