import { and, eq, gte, lte, sql } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { jobs } from "@/db/schema/jobs";
import { InputError } from "@/lib/formats/input-error";
import { platform } from "@/lib/platform/platform";
import { ticketColumns, unfinished } from "./job";

const MAX_ATTEMPTS = 3;

/** Queues again every job that has been silent for so long, as when its process was killed. */
export async function recoverJobs(silentSeconds: number): Promise<void> {
  const { db, queue } = platform();
  const silent = and(unfinished, lte(jobs.heartbeatAt, secondsAgo(silentSeconds)));
  const { refusal } = new InputError(`The server stopped ${MAX_ATTEMPTS} times during this job, so it was given up.`);

  await db.transaction(async (tx) => {
    await tx
      .update(jobs)
      .set({ state: "failed", failure: refusal })
      .where(and(silent, eq(jobs.state, "running"), gte(jobs.attempt, MAX_ATTEMPTS)));
    // Queued jobs too: a process can die between taking a message and claiming its job.
    const orphans = await tx
      .update(jobs)
      .set({ state: "queued", progress: 0, heartbeatAt: sql`now()` })
      .where(silent)
      .returning(ticketColumns);
    await queue.send(tx, orphans);
  });
  queue.wake();
}
