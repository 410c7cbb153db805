import { eq, getTableColumns, sql } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { found } from "@/lib/platform/errors";
import { jobViewColumns, type JobView } from "@/lib/platform/jobs/job";

export const isStale = sql<boolean>`${evaluations.evaluatedRevision} <> ${evaluations.inputsRevision}`;

export async function loadEvaluation(
  db: Database,
  campaignId: string,
): Promise<typeof evaluations.$inferSelect & { stale: boolean; job: JobView }> {
  const [row] = await db
    .select({ ...getTableColumns(evaluations), stale: isStale, job: jobViewColumns })
    .from(evaluations)
    .innerJoin(jobs, eq(jobs.id, evaluations.jobId))
    .where(eq(evaluations.campaignId, campaignId));
  return found(row, "The campaign");
}
