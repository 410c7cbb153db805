import { and, eq, sql } from "drizzle-orm";
import type { PgUpdateSetSource } from "drizzle-orm/pg-core";
import { jobs } from "@/db/schema/jobs";
import { users } from "@/db/schema/users";
import type { Database } from "@/db/types";
import { InputError, isInputError } from "@/lib/formats/input-error";
import { chainOf, lockChain } from "@/lib/platform/audit";
import { actorColumns } from "@/lib/platform/authorise";
import { logError, UNEXPECTED } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import type { AnyJobKind } from "./job";

const HEARTBEAT_MS = 500;

/** Claims a queued job and runs it. When `shutdown` fires, the job goes back to the queue. */
export async function runJob(kinds: AnyJobKind[], jobId: string, shutdown: AbortSignal): Promise<void> {
  // A message fetched as the process stops is left for recovery to send again.
  if (shutdown.aborted) return;
  const { db, queue } = platform();
  const [job] = await db
    .update(jobs)
    .set({ state: "running", progress: 0, attempt: sql`${jobs.attempt} + 1`, heartbeatAt: sql`now()` })
    .where(and(eq(jobs.id, jobId), eq(jobs.state, "queued")))
    .returning();
  if (!job) return;

  const scope = { campaignId: job.campaignId ?? undefined, studyId: job.studyId ?? undefined };
  const ours = and(eq(jobs.id, jobId), eq(jobs.state, "running"), eq(jobs.attempt, job.attempt));
  const updateIfOurs = async (on: Database, values: PgUpdateSetSource<typeof jobs>): Promise<boolean> =>
    (await on.update(jobs).set(values).where(ours).returning({ id: jobs.id })).length > 0;

  const stop = new AbortController();
  let progress = 0;
  const heartbeat = setInterval(() => {
    if (shutdown.aborted) return stop.abort();
    updateIfOurs(db, { progress, heartbeatAt: sql`now()` }).then(
      (stillOurs) => stillOurs || stop.abort(),
      (error) => logError(error, "job heartbeat"),
    );
  }, HEARTBEAT_MS);

  const kind = kinds.find(({ name }) => name === job.kind);
  try {
    if (!kind) throw new Error(`No job kind is registered as ${job.kind}`);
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
          await tx
            .update(jobs)
            .set({ result: await write(tx) })
            .where(eq(jobs.id, jobId));
        }),
    });
  } catch (error) {
    if (shutdown.aborted) {
      await db.transaction(async (tx) => {
        if (await updateIfOurs(tx, { state: "queued" })) await queue.send(tx, [job]);
      });
    } else if (!stop.signal.aborted) {
      if (!isInputError(error)) logError(error, `job ${job.kind}`);
      const { refusal } = isInputError(error) ? error : new InputError(UNEXPECTED);
      await db.transaction(async (tx) => {
        await lockChain(tx, chainOf(scope));
        if (await updateIfOurs(tx, { state: "failed", failure: refusal }))
          await kind?.onFailure?.(tx, { ...scope, payload: job.payload });
      });
    }
  } finally {
    clearInterval(heartbeat);
  }
}
