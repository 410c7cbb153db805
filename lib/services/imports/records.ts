import { and, eq, or } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { jobViewColumns, unfinished, type JobView } from "@/lib/platform/jobs/job";
import { importJob, type ImportPayload } from "./import.job";
import type { ImportKindName } from "./kinds";

export interface ImportJobView extends JobView {
  fileName: string;
  fileKind: ImportKindName;
}

/** Files that are being read, wait for an answer, or were refused. Oldest first. */
export async function loadOpenImports(db: Database, campaignId: string): Promise<ImportJobView[]> {
  const rows = await db
    .select({ job: jobViewColumns, payload: jobs.payload })
    .from(jobs)
    .where(
      and(eq(jobs.campaignId, campaignId), eq(jobs.kind, importJob.name), or(unfinished, eq(jobs.state, "failed"))),
    )
    .orderBy(jobs.createdAt);
  return rows.map(({ job, payload }) => {
    const { name, kind } = payload as ImportPayload;
    return { ...job, fileName: name, fileKind: kind };
  });
}

/** The refusal goes too, because it quotes the file, which may hold names. */
export async function closeRefusal(tx: Database, jobId: string): Promise<void> {
  await tx.update(jobs).set({ state: "cancelled", failure: null }).where(eq(jobs.id, jobId));
}
