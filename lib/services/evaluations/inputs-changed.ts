import { eq, sql } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import type { Database } from "@/db/types";
import { cancel, enqueue } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { evaluateJob } from "./evaluate.job";

/** Marks the stored evaluation as stale and asks for a new one, in place of any that is under way. */
export async function inputsChanged(tx: Database, campaignId: string, actor: Actor): Promise<void> {
  const [previous] = await tx
    .select({ jobId: evaluations.jobId })
    .from(evaluations)
    .where(eq(evaluations.campaignId, campaignId));
  if (previous) await cancel(tx, previous.jobId);

  const jobId = await enqueue(tx, evaluateJob, { campaignId, actor, payload: {} });
  await tx
    .insert(evaluations)
    .values({ campaignId, jobId })
    .onConflictDoUpdate({
      target: evaluations.campaignId,
      set: { jobId, inputsRevision: sql`${evaluations.inputsRevision} + 1` },
    });
}
