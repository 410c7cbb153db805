import { rm } from "node:fs/promises";
import { and, eq, lt, notExists, or, sql } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { imports, supersededFiles } from "@/db/schema/imports";
import { studies } from "@/db/schema/studies";
import type { Database } from "@/db/types";
import { DAY_SECONDS } from "@/lib/formats/durations";
import { LAB_CHAIN, lockChain } from "./audit";
import { storedPath } from "./file-store";

/** Long enough for any job, download or backup that began before. */
const KEPT_SECONDS = DAY_SECONDS;

async function note(tx: Database, hashes: string[], createdAt: Date): Promise<void> {
  await tx
    .insert(supersededFiles)
    .values(hashes.map((sha256) => ({ sha256, createdAt })))
    .onConflictDoUpdate({ target: supersededFiles.sha256, set: { createdAt } });
}

/** Notes stored files whose whole content is now in longer ones. */
export const supersedeFiles = (tx: Database, ...hashes: string[]): Promise<void> => note(tx, hashes, new Date());

/** Notes a deleted record's file as due at once. Removed before the commit, it would be lost to a record that a crash kept. */
export const releaseFile = (tx: Database, sha256: string): Promise<void> => note(tx, [sha256], new Date(0));

/** Another import or study may have the very same bytes, and then they stay. */
export async function removeSupersededFiles(db: Database): Promise<void> {
  const { sha256, createdAt } = supersededFiles;
  const isDue = and(
    lt(createdAt, secondsAgo(KEPT_SECONDS)),
    notExists(
      db
        .select({ id: imports.id })
        .from(imports)
        .where(or(eq(imports.sha256, sha256), eq(imports.tableSha256, sha256))),
    ),
    notExists(
      db
        .select({ id: studies.id })
        .from(studies)
        .where(eq(sql`${studies.prints} ->> 'sha256'`, sha256)),
    ),
  );
  if ((await db.$count(supersededFiles, isDue)) === 0) return;
  await db.transaction(async (tx) => {
    // Studies are created under this lock, so none can take up the same prints meanwhile.
    await lockChain(tx, LAB_CHAIN);
    for (const file of await tx.delete(supersededFiles).where(isDue).returning())
      await rm(storedPath(file.sha256), { force: true });
  });
}
