import { setTimeout as delay } from "node:timers/promises";
import { and, eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { ownProcess } from "@/db/processes";
import { jobs } from "@/db/schema/jobs";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { InputError, isInputError } from "@/lib/formats/input-error";
import { chainOf, lockChain } from "@/lib/platform/audit";
import { actorColumns } from "@/lib/platform/authorise";
import { OperatorError } from "@/lib/platform/describe-error";
import { passingFault } from "@/lib/platform/faults";
import { log, logError } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import type { AnyJobKind } from "./job";

const HEARTBEAT_MS = 500;
const LONGEST_PAUSE_SECONDS = 60;
/** A day's worth. A job may be the cause of its own fault, as when it needs more room than the disk has. */
const MOST_ATTEMPTS = 1440;
const MOST_LOSSES = 3;

/** Waits out a passing fault, during which a job can record neither its start nor its end. */
async function patiently<Result>(shutdown: AbortSignal, step: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (shutdown.aborted || !passingFault(error)) throw error;
      await delay(1000);
    }
  }
}

/** Claims a queued job and runs it. When `shutdown` fires, or a passing fault stops it, it goes back to the queue. */
export async function runJob(kinds: AnyJobKind[], jobId: string, shutdown: AbortSignal): Promise<void> {
  const { db, queue } = platform();
  const fresh = { progress: 0, failure: null, process: ownProcess, heartbeatAt: sql`now()` };
  const [job] = await patiently(shutdown, () =>
    db
      .update(jobs)
      .set({ ...fresh, state: "running", attempt: sql`${jobs.attempt} + 1` })
      .where(and(eq(jobs.id, jobId), eq(jobs.state, "queued")))
      .returning(),
  );
  if (!job) return;
  const began = performance.now();
  const about = { jobId, kind: job.kind, attempt: job.attempt };
  log.info(about, "job started");

  const scope = { campaignId: job.campaignId ?? undefined, studyId: job.studyId ?? undefined };
  const ours = and(eq(jobs.id, jobId), eq(jobs.state, "running"), eq(jobs.attempt, job.attempt));
  const updateIfOurs = async (on: Database, values: PgUpdateSetSource<typeof jobs>): Promise<boolean> =>
    (await on.update(jobs).set(values).where(ours).returning({ id: jobs.id })).length > 0;

  const stop = new AbortController();
  let progress = 0;
  let beating = false;
  const heartbeat = setInterval(() => {
    if (shutdown.aborted) return stop.abort();
    // One at a time, or they would take every connection while a long commit holds the row.
    if (beating) return;
    beating = true;
    void updateIfOurs(db, { progress, heartbeatAt: sql`now()` })
      .then(
        (stillOurs) => stillOurs || stop.abort(),
        (error) => passingFault(error) ?? logError(error, "job heartbeat", about),
      )
      .finally(() => (beating = false));
  }, HEARTBEAT_MS);

  const kind = kinds.find(({ name }) => name === job.kind);
  const record = (write: (tx: Database) => Promise<void>): Promise<void> =>
    patiently(shutdown, () => db.transaction(write));

  /** Records what an error means for the job, and says so. */
  async function settle(error: unknown): Promise<string> {
    if (stop.signal.aborted && !shutdown.aborted) return "stopped";
    const fault = passingFault(error);
    if (shutdown.aborted || (fault && about.attempt < MOST_ATTEMPTS)) {
      if (fault) logError(error, "job", about);
      const failure = fault && new InputError(`${fault.cause} Nothing is lost: this will be tried again.`).refusal;
      const pause = fault && Math.min(2 ** (about.attempt - 1), LONGEST_PAUSE_SECONDS);
      await record(async (tx) => {
        if (await updateIfOurs(tx, { state: "queued", progress: 0, failure })) await queue.send(tx, [job!], pause);
      });
      return "put back";
    }
    const { refusal } = isInputError(error) ? error : new InputError(logError(error, "job", about).message);
    await record(async (tx) => {
      await lockChain(tx, chainOf(scope));
      if (await updateIfOurs(tx, { state: "failed", failure: refusal }))
        await kind?.onFailure?.(tx, { ...scope, payload: job!.payload });
    });
    return isInputError(error) ? "refused" : "failed";
  }

  let outcome = "done";
  try {
    shutdown.throwIfAborted();
    if (job.losses >= MOST_LOSSES)
      throw new InputError(`The server stopped ${MOST_LOSSES} times during this job, so it was given up.`);
    if (!kind) throw new OperatorError(`No job kind is registered as ${job.kind}`);
    const [actor] = await db.select(actorColumns).from(users).where(eq(users.id, job.createdBy));
    await kind.run({
      db,
      ...scope,
      actor: actor!,
      payload: job.payload,
      signal: stop.signal,
      onProgress: (fraction) => (progress = fraction),
      commit: (write) =>
        db.transaction(async (tx) => {
          await lockChain(tx, chainOf(scope));
          if (!(await updateIfOurs(tx, { state: "done", progress: 1 }))) {
            stop.abort();
            throw stop.signal.reason;
          }
          log.debug(about, "job committing");
          await tx
            .update(jobs)
            .set({ result: await write(tx) })
            .where(eq(jobs.id, jobId));
        }),
    });
  } catch (error) {
    outcome = await settle(error);
  } finally {
    clearInterval(heartbeat);
  }
  log.info({ ...about, outcome, ms: Math.round(performance.now() - began) }, "job ended");
}
