import { and, eq, inArray } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import type { Refusal } from "@/lib/formats/input-error";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";

export type JobState = (typeof jobs.$inferSelect)["state"];

/** What a page may know of a job. Plain JSON. */
export interface JobView {
  id: string;
  kind: string;
  state: JobState;
  /** From 0 to 1. */
  progress: number;
  result: unknown;
  failure: Refusal | null;
}

export const jobViewColumns = {
  id: jobs.id,
  kind: jobs.kind,
  state: jobs.state,
  progress: jobs.progress,
  result: jobs.result,
  failure: jobs.failure,
};

export const unfinished = inArray(jobs.state, ["queued", "running"]);

export interface JobContext<Payload> {
  db: Database;
  campaignId: string;
  /** Who asked for the job. */
  actor: Actor;
  payload: Payload;
  /** Fires when the job is cancelled or handed to another worker. */
  signal: AbortSignal;
  onProgress(fraction: number): void;
  /**
   * Ends the job: runs `write` under the campaign's lock and marks the job done, in one transaction,
   * unless the job is no longer this worker's. What `write` returns is the job's result.
   */
  commit(write: (tx: Database) => Promise<object | null>): Promise<void>;
}

/** `run` may be started again after a crash, so it changes records only in `commit`. An InputError is shown as it is. */
export interface JobKind<Payload = unknown> {
  name: string;
  run(context: JobContext<Payload>): Promise<void>;
}

/** The job exists only if the transaction commits. */
export async function enqueue<Payload>(
  tx: Database,
  kind: JobKind<Payload>,
  { campaignId, actor, payload }: Pick<JobContext<Payload>, "campaignId" | "actor" | "payload">,
): Promise<string> {
  const [job] = await tx.insert(jobs).values({ campaignId, kind: kind.name, payload, createdBy: actor.id }).returning();
  await platform().queue.send(tx, job!.id);
  return job!.id;
}

/** Whether it was still to be stopped. Its worker notices at the next heartbeat, and can no longer commit. */
export async function cancel(tx: Database, jobId: string): Promise<boolean> {
  const stopped = await tx
    .update(jobs)
    .set({ state: "cancelled" })
    .where(and(eq(jobs.id, jobId), unfinished))
    .returning({ id: jobs.id });
  return stopped.length > 0;
}
