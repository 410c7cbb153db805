import { and, eq, inArray, type SQL } from "drizzle-orm";
import { chunk } from "es-toolkit";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import type { Refusal } from "@/lib/formats/input-error";
import type { Scope } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { platform } from "@/lib/platform/platform";
import type { Lane } from "./queue";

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

/** What the queue must know of a job. */
export const ticketColumns = { id: jobs.id, lane: jobs.lane, turn: jobs.turn };

export const unfinished = inArray(jobs.state, ["queued", "running"]);

type InCampaign = { campaignId: string };

export type JobContext<Payload, In extends Scope = InCampaign> = In & {
  db: Database;
  /** Who asked for the job. */
  actor: Actor;
  payload: Payload;
  /** Fires when the job is cancelled or handed to another worker. */
  signal: AbortSignal;
  onProgress(fraction: number): void;
  /**
   * Ends the job: runs `write` under its campaign's or study's lock and marks the job done, in one transaction,
   * unless the job is no longer this worker's. What `write` returns is the job's result.
   */
  commit(write: (tx: Database) => Promise<object | null>): Promise<void>;
};

/** `run` may be started again after a crash, so it changes records only in `commit`. An InputError is shown as it is. */
export interface JobKind<Payload = unknown, In extends Scope = InCampaign> {
  name: string;
  /** The foreground, unless it says otherwise. */
  lane?: Lane;
  run(context: JobContext<Payload, In>): Promise<void>;
  /** Runs in the transaction that marks the job as failed. */
  onFailure?(tx: Database, job: In & { payload: Payload }): Promise<unknown>;
}

export type AnyJobKind = JobKind<unknown, Scope>;

/** One job for each payload, in their order. The jobs exist only if the transaction commits. */
export async function enqueueAll<Payload, In extends Scope>(
  tx: Database,
  { name: kind, lane }: JobKind<Payload, In>,
  { campaignId, studyId, actor }: In & { actor: Actor },
  payloads: Payload[],
): Promise<string[]> {
  const rows = payloads.map((payload, turn) => ({
    campaignId,
    studyId,
    kind,
    lane,
    turn,
    payload,
    createdBy: actor.id,
  }));
  const ids: string[] = [];
  // A statement takes only so many parameters.
  for (const some of chunk(rows, 2000)) {
    const tickets = await tx.insert(jobs).values(some).returning(ticketColumns);
    await platform().queue.send(tx, tickets);
    ids.push(...tickets.map(({ id }) => id));
  }
  return ids;
}

export async function enqueue<Payload, In extends Scope>(
  tx: Database,
  kind: JobKind<Payload, In>,
  job: NoInfer<In> & { actor: Actor; payload: Payload },
): Promise<string> {
  return (await enqueueAll(tx, kind, job, [job.payload]))[0]!;
}

/** Takes an id or a condition, and says whether any job was still to be stopped. A worker notices at the next heartbeat, and can no longer commit. */
export async function cancel(tx: Database, which: string | SQL): Promise<boolean> {
  const stopped = await tx
    .update(jobs)
    .set({ state: "cancelled", failure: null })
    .where(and(typeof which === "string" ? eq(jobs.id, which) : which, unfinished))
    .returning({ id: jobs.id });
  return stopped.length > 0;
}
