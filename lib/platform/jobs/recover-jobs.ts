import { and, eq, inArray, lte, or, sql } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { hasGone } from "@/db/processes";
import { jobs } from "@/db/schema/jobs";
import { log } from "@/lib/platform/log";
import { platform } from "@/lib/platform/platform";
import { ticketColumns, unfinished } from "./job";

/** Queues again every job whose process has gone, or that has been silent for so long. `runJob` gives up on one that is lost too often. */
export async function recoverJobs(silentSeconds: number): Promise<void> {
  const { db, queue } = platform();
  const running = eq(jobs.state, "running");
  // Queued jobs too: a process can die between taking a message and claiming its job.
  const silent = and(unfinished, lte(jobs.heartbeatAt, secondsAgo(silentSeconds)));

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
    const tickets = await tx
      .update(jobs)
      .set({ state: "queued", progress: 0, heartbeatAt: sql`now()`, losses: sql`${jobs.losses} + (${running})::int` })
      .where(found)
      .returning(ticketColumns);
    await queue.send(tx, tickets);
    return orphans;
  });
  for (const { id, losses } of recovered.filter(({ state }) => state === "running"))
    log.warn({ jobId: id, losses: losses + 1 }, "job lost");
  if (recovered.length > 0) queue.wake();
}
