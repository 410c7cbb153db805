import { and, eq } from "drizzle-orm";
import type { z } from "zod";
import { imports, uploads } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { found, ServiceError } from "@/lib/platform/errors";
import { enqueue, type JobView } from "@/lib/platform/jobs/job";
import type { ImportPreview } from "@/lib/protocol/import-preview";
import { loadJob } from "@/lib/services/jobs/records";
import { loadUpload } from "@/lib/services/uploads/records";
import type { uploadSchema } from "@/lib/services/uploads/schemas";
import type { KindContext } from "./import-kind";
import { importJob, type ImportPayload } from "./import.job";
import type { importSchema } from "./schemas";

export async function loadImport(
  db: Database,
  { campaignId, importId }: z.output<typeof importSchema>,
): Promise<typeof imports.$inferSelect> {
  const [row] = await db
    .select()
    .from(imports)
    .where(and(eq(imports.id, importId), eq(imports.campaignId, campaignId)));
  return found(row, "The import");
}

/** An upload that waits for its user: previewed, refused, or asked about. Only the first has a `preview`. */
export async function loadWaiting(
  db: Database,
  input: z.output<typeof uploadSchema>,
): Promise<{ job: JobView; payload: ImportPayload; preview: ImportPreview | null }> {
  const { name, jobId, preview } = await loadUpload(db, input);
  if (!jobId) throw new ServiceError("conflict", `${name} has not been read yet.`);
  const { job, payload } = await loadJob(db, { campaignId: input.campaignId, jobId });
  if (job.state === "queued" || job.state === "running") throw new ServiceError("conflict", `${name} is being read.`);
  return { job, payload: payload as ImportPayload, preview: job.state === "done" ? preview : null };
}

export async function startReading(
  { tx, campaignId, actor }: KindContext,
  payload: ImportPayload,
): Promise<{ jobId: string }> {
  const jobId = await enqueue(tx, importJob, { campaignId, actor, payload: { ...payload, token: actor.token } });
  await tx.update(uploads).set({ jobId }).where(eq(uploads.id, payload.uploadId));
  return { jobId };
}

/** Gives an upload to a new job, in place of the one that ended. */
export async function readAgain(
  context: KindContext,
  endedJobId: string,
  payload: ImportPayload,
): Promise<{ jobId: string }> {
  await loadUpload(context.tx, { campaignId: context.campaignId, uploadId: payload.uploadId });
  await closeRefusal(context.tx, endedJobId);
  return startReading(context, payload);
}

/** The refusal goes too, because it quotes the file, which may hold names. */
export async function closeRefusal(tx: Database, jobId: string): Promise<void> {
  await tx
    .update(jobs)
    .set({ state: "cancelled", failure: null })
    .where(and(eq(jobs.id, jobId), eq(jobs.state, "failed")));
}
