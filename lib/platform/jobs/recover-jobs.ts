import { and, eq, inArray, lte, or, sql } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { hasGone } from "@/db/processes";
import { jobs } from "@/db/schema/jobs";
import { InputError } from "@/lib/formats/input-error";
import { log } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import { ticketColumns, unfinished } from "./job";

const MAX_LOSSES = 3;

/** Queues again every job whose process has gone, or that has been silent for so long. */
export async function recoverJobs(silentSeconds: number): Promise<void> {
  const { db, queue } = platform();
  const running = eq(jobs.state, "running");
  // Queued jobs too: a process can die between taking a message and claiming its job.
  const silent = and(unfinished, lte(jobs.heartbeatAt, secondsAgo(silentSeconds)));
  const { refusal } = new InputError(`The server stopped ${MAX_LOSSES} times during this job, so it was given up.`);

  const recovered = await db.transaction(async (tx) => {
    // A job that is locked is being committed, however long that takes.
    const orphans = await tx
      .select({ id: jobs.id, state: jobs.state, losses: jobs.losses })
      .from(jobs)
      .where(or(silent, and(running, hasGone(jobs.process))))
      .limit(10_000)
      .for("no key update", { skipLocked: true });
    if (orphans.length === 0) return [];
    const found = inArray(
      jobs.id,
      orphans.map(({ id }) => id),
    );
    await tx
      .update(jobs)
      .set({ state: "failed", failure: refusal })
      .where(and(found, running, eq(jobs.losses, MAX_LOSSES - 1)));
    const tickets = await tx
      .update(jobs)
      .set({ state: "queued", progress: 0, heartbeatAt: sql`now()`, losses: sql`${jobs.losses} + (${running})::int` })
      .where(and(found, unfinished))
      .returning(ticketColumns);
    await queue.send(tx, tickets);
    return orphans;
  });
  for (const { id, losses } of recovered.filter(({ state }) => state === "running"))
    log.warn({ jobId: id, givenUp: losses + 1 === MAX_LOSSES }, "job lost");
  if (recovered.length > 0) queue.wake();
}
