import { and, eq, sql } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { unfinished } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { startEvaluation } from "./evaluate.job";

/** Marks the stored evaluation as stale, and asks for a new one unless one is under way. */
export async function inputsChanged(tx: Database, campaignId: string, actor: Actor): Promise<void> {
  const [row] = await tx
    .update(evaluations)
    .set({ inputsRevision: sql`${evaluations.inputsRevision} + 1` })
    .where(eq(evaluations.campaignId, campaignId))
    .returning({ jobId: evaluations.jobId });
  const underWay = row && (await tx.$count(jobs, and(eq(jobs.id, row.jobId), unfinished))) > 0;
  if (!underWay) await startEvaluation(tx, campaignId, actor);
}
