import { rm } from "node:fs/promises";
import { and, eq, lt, notExists, or } from "drizzle-orm";
import { secondsAgo } from "@/db/ago";
import { imports, supersededFiles } from "@/db/schema/imports";
import { submissions } from "@/db/schema/reports";
import type { Database } from "@/db/types";
import { storedPath } from "./file-store";

/** Long enough for any job, download or backup that began before. */
const KEPT_SECONDS = 24 * 60 * 60;

/** Notes stored files whose whole content is now in longer ones. */
export async function supersedeFiles(tx: Database, ...hashes: string[]): Promise<void> {
  await tx
    .insert(supersededFiles)
    .values(hashes.map((sha256) => ({ sha256 })))
    .onConflictDoUpdate({ target: supersededFiles.sha256, set: { createdAt: new Date() } });
}

/** Another import may have the very same bytes, and then they stay. */
export async function removeSupersededFiles(db: Database): Promise<void> {
  // An approved report whose issue failed is tried again from the files as they were.
  if ((await db.$count(submissions, eq(submissions.state, "approved"))) > 0) return;
  const { sha256, createdAt } = supersededFiles;
  const users = db
    .select({ id: imports.id })
    .from(imports)
    .where(or(eq(imports.sha256, sha256), eq(imports.tableSha256, sha256)));
  const removed = await db
    .delete(supersededFiles)
    .where(and(lt(createdAt, secondsAgo(KEPT_SECONDS)), notExists(users)))
    .returning();
  for (const file of removed) await rm(storedPath(file.sha256), { force: true });
}
