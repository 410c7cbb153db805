import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { uploads } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { jobViewColumns, type JobView, unfinished } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { importJob, type ImportPayload } from "./import.job";
import type { ImportKindName } from "./kinds";

/** A file that is not in yet. Its state is its job's, or `interrupted` if it never got one. */
export type OpenImport = {
  uploadId: string;
  fileName: string;
  fileKind: ImportKindName | null;
  /** A file that was refused without a preview is not kept, so it cannot be read again. */
  discarded?: boolean;
} & (JobView | { state: "interrupted"; progress: number });

/** Files that are being read, wait for a decision or were refused, and then the actor's own interrupted uploads. */
export async function loadOpenImports(db: Database, campaignId: string, actor: Actor): Promise<OpenImport[]> {
  const isPreviewed = and(eq(jobs.state, "done"), isNotNull(uploads.preview));
  const read = await db
    .select({ job: jobViewColumns, payload: jobs.payload, kept: uploads.id })
    .from(jobs)
    .leftJoin(uploads, eq(uploads.jobId, jobs.id))
    .where(
      and(
        eq(jobs.campaignId, campaignId),
        eq(jobs.kind, importJob.name),
        or(unfinished, eq(jobs.state, "failed"), isPreviewed),
      ),
    )
    .orderBy(jobs.createdAt);
  const resumable = and(isNull(uploads.jobId), isNotNull(uploads.lastModified));
  const interrupted = await db
    .select()
    .from(uploads)
    .where(and(eq(uploads.campaignId, campaignId), eq(uploads.createdBy, actor.id), resumable))
    .orderBy(uploads.createdAt);
  return [
    ...read.map(({ job, payload, kept }) => {
      const { uploadId, name, kind } = payload as ImportPayload;
      return { ...job, uploadId, fileName: name, fileKind: kind, discarded: !kept };
    }),
    ...interrupted.map(({ id, name, kind, received, size }) => ({
      state: "interrupted" as const,
      progress: received / size,
      uploadId: id,
      fileName: name,
      fileKind: kind,
    })),
  ];
}
