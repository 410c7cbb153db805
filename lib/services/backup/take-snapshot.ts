import { randomUUID } from "node:crypto";
import { copyFile, link, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { appliedMigrations } from "@/db/migrations";
import { inSnapshot } from "@/db/snapshot";
import type { Database } from "@/db/types";
import { hashFile } from "@/lib/formats/hash-file";
import { InputError } from "@/lib/formats/input-error";
import type { FolderPaths } from "@/lib/platform/data-folder";
import { listSequences, listTables, useExactText } from "./catalogue";
import { checkChains, missingFile } from "./check-records";
import { BACKUP_FORMAT, KEY_FILES, type Manifest, PART_FOLDERS } from "./manifest";
import { saveRows } from "./row-files";

const ATTEMPTS = 3;

export interface Lab {
  db: Database;
  folder: FolderPaths;
  softwareVersion: string;
}

/** All that a backup holds, laid out as in the archive. It no longer depends on the lab, which may go on changing. */
export interface Snapshot {
  path: string;
  manifest: Manifest;
}

/** Named as scratch, so that one which a crash leaves is soon swept away. */
export const snapshotPath = ({ temporary }: FolderPaths, name: string): string =>
  join(temporary, `scratch-backup-${name}`);

export const discardSnapshot = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** False where there was no such file. */
function ifPresent(work: Promise<void>): Promise<boolean> {
  return work.then(
    () => true,
    (error: NodeJS.ErrnoException) => (error.code === "ENOENT" ? false : Promise.reject(error)),
  );
}

/** A second name keeps a file's bytes, whatever is deleted from the store during a slow download. */
async function holdFiles({ files: store }: FolderPaths, path: string): Promise<Manifest["files"]> {
  const files: Manifest["files"] = [];
  for (const sha256 of (await readdir(store)).filter((name) => /^[0-9a-f]{64}$/.test(name))) {
    const held = join(path, "files", sha256);
    if (await ifPresent(link(join(store, sha256), held))) files.push({ sha256, size: (await stat(held)).size });
  }
  return files;
}

async function copyKeys({ root }: FolderPaths, path: string): Promise<Manifest["keys"]> {
  const keys: Manifest["keys"] = [];
  for (const name of KEY_FILES) {
    const copy = join(path, "keys", name);
    if (await ifPresent(copyFile(join(root, name), copy)))
      keys.push({ name, size: (await stat(copy)).size, sha256: await hashFile(copy) });
  }
  return keys;
}

async function saveLab({ db, folder, softwareVersion }: Lab, path: string): Promise<Manifest> {
  for (const name of PART_FOLDERS) await mkdir(join(path, name), { recursive: true, mode: 0o700 });
  return inSnapshot(db, async (tx) => {
    // This first statement fixes what the transaction sees. Files and keys are stored before the rows that need them.
    await useExactText(tx);
    const about = { formatVersion: BACKUP_FORMAT, id: randomUUID(), takenAt: new Date().toISOString() };
    const files = await holdFiles(folder, path);
    const keys = await copyKeys(folder, path);
    const tables: Manifest["tables"] = [];
    for (const table of await listTables(tx)) tables.push(await saveRows(tx, table, path));
    const [migrations, sequences] = [await appliedMigrations(tx), await listSequences(tx)];
    return { ...about, softwareVersion, migrations, sequences, tables, keys, files };
  });
}

/** Makes the checks that a restore will make, so that no backup is taken which could not be restored. */
export async function takeSnapshot(lab: Lab, name: string = randomUUID()): Promise<Snapshot> {
  const path = snapshotPath(lab.folder, name);
  try {
    for (let attempt = 1; ; attempt++) {
      const manifest = await saveLab(lab, path);
      const missing = await missingFile(manifest, path);
      if (!missing) return await checkChains(manifest, path).then(() => ({ path, manifest }));
      if (attempt === ATTEMPTS)
        throw new InputError(`${missing}. Copy it into the data folder from an earlier backup.`);
      // A record deleted since the snapshot began takes its file along, so the next snapshot will lack the row too.
      await discardSnapshot(path);
      await pause(250 * attempt);
    }
  } catch (error) {
    await discardSnapshot(path);
    throw error;
  }
}
