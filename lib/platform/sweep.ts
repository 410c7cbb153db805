import { readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { and, eq, lt } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { uploads } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import { failedAttempts, idempotencyKeys, signIns } from "@/db/schema/users";
import { DAY_MS, DAY_SECONDS } from "@/lib/formats/durations";
import { platform } from "./platform";
import { removeSupersededFiles } from "./superseded-files";

/** Work in progress. A process that starts `alone` on its folder can only have inherited it from a crash. */
const SCRATCH = /^(scratch|upperbound)-/;

/** Removes what has outlived its use: expired sign-ins, old idempotency keys, abandoned uploads and scratch files. */
export async function sweep({ alone = false } = {}): Promise<void> {
  const { db, folder } = platform();
  await db.delete(signIns).where(lt(signIns.expiresAt, new Date()));
  await db.delete(failedAttempts).where(lt(failedAttempts.waitUntil, secondsAgo(DAY_SECONDS)));
  await db.delete(idempotencyKeys).where(lt(idempotencyKeys.createdAt, secondsAgo(7 * DAY_SECONDS)));
  await db.delete(uploads).where(lt(uploads.createdAt, secondsAgo(DAY_SECONDS)));
  // A refusal quotes its file, so it does not outlast it.
  await db
    .update(jobs)
    .set({ state: "cancelled", failure: null })
    .where(and(eq(jobs.kind, "import"), eq(jobs.state, "failed"), lt(jobs.createdAt, secondsAgo(DAY_SECONDS))));

  await removeSupersededFiles(db);

  // A day after their rows, so that no job loses its file while it runs.
  for (const name of await readdir(folder.temporary)) {
    const path = join(folder.temporary, name);
    const entry = await stat(path).catch(() => null);
    const isOld = entry && Date.now() - entry.mtimeMs > 2 * DAY_MS;
    if (isOld || (alone && SCRATCH.test(name))) await rm(path, { recursive: true, force: true });
  }
}
