import { randomBytes, randomUUID } from "node:crypto";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { openDatabase } from "@/db/client";
import { takeLock } from "@/db/lock";
import { ownerOf } from "@/db/owner";
import { syncFolder } from "@/db/sync";
import type { Database, Prepare } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import type { Progress, Source } from "@/lib/formats/source";
import {
  type FolderPaths,
  folderPaths,
  FORMAT_FILE,
  makeFolder,
  markAsDataFolder,
  MATCHERS_FILE,
  PAIRING_FILE,
  readJson,
  readSecret,
  RESTORE_MARK,
  SECRETS_FILE,
  SIGNING_KEY_FILE,
} from "@/lib/platform/data-folder";
import { markAsPaired } from "@/lib/platform/pairing";
import { loadDatabase, refuseUnlessEmpty } from "./load-database";
import { type BackupSummary, summaryOf } from "./manifest";
import { type Archive, unpackArchive, openArchive } from "./read-archive";

/** The server runs the commands in `matchers.json`, so an archive's is put under a name that nothing reads. */
export const RESTORED_MATCHERS = "matchers.restored.json";

interface Target {
  paths: FolderPaths;
  url: string | undefined;
  numberMark: string | undefined;
}

const withDatabase = async ({ paths, url }: Target, use: Prepare): Promise<void> =>
  (await openDatabase(url, paths.database, use)).close();

/** Removes only what a restore writes, whatever has been put beside it since. */
async function clear({ root, database, files, temporary }: FolderPaths): Promise<void> {
  const names = [FORMAT_FILE, PAIRING_FILE, SECRETS_FILE, SIGNING_KEY_FILE, RESTORED_MATCHERS];
  const ours = [...names.map((name) => join(root, name)), database, `${database}.new`, `${database}.lock`];
  for (const path of [...ours, files, temporary]) await rm(path, { recursive: true, force: true });
}

const unpackedIn = ({ temporary }: FolderPaths): string => join(temporary, "restore");

async function finish(paths: FolderPaths): Promise<void> {
  await rm(unpackedIn(paths), { recursive: true, force: true });
  await rm(join(paths.root, RESTORE_MARK));
  await syncFolder(paths.root);
}

/** The database's commit comes after all else, so a restore that was killed after it lacks only the last step. */
async function wasCommitted(db: Database, { root }: FolderPaths): Promise<boolean> {
  const owner = await ownerOf(db);
  const folder = await readJson(join(root, FORMAT_FILE), z.object({ id: z.string() })).catch(() => null);
  return owner?.restoring === false && owner.folderId === folder?.id;
}

async function fill(target: Target, archive: Archive, onProgress?: Progress): Promise<void> {
  const { paths, url, numberMark } = target;
  const { root } = paths;
  const unpacked = unpackedIn(paths);
  await unpackArchive(archive, unpacked, onProgress);
  await syncFolder(join(unpacked, "files"));
  await rename(join(unpacked, "files"), paths.files);
  for (const { name } of archive.manifest.keys)
    await rename(join(unpacked, "keys", name), join(root, name === MATCHERS_FILE ? RESTORED_MATCHERS : name));
  await readSecret(root);

  // An id of its own, so that neither half can be paired with those of the lab that was backed up.
  const id = randomUUID();
  await markAsDataFolder(root, id);
  await markAsPaired(root, url);
  await withDatabase(target, (db) => loadDatabase(db, archive.manifest, unpacked, { folderId: id, numberMark }));
}

/** Restores into an empty folder and database. Until all of it is there, both bear a mark that keeps a server out. */
export async function restoreBackup(
  source: Source,
  { data, databaseUrl, moving }: { data: string; databaseUrl?: string; moving?: boolean },
  onProgress?: Progress,
): Promise<BackupSummary & { hasMatchers: boolean; numberMark?: string }> {
  const paths = folderPaths(data);
  const { root } = paths;
  // A backup cannot know what was issued after it. Random, because it may be restored more than once.
  const numberMark = moving ? undefined : `R${randomBytes(3).toString("hex").toUpperCase()}`;
  const target = { paths, url: databaseUrl, numberMark };

  async function refuseUnlessFree(): Promise<boolean> {
    const present = await makeFolder(root);
    if (present.length > 0 && !present.includes(RESTORE_MARK))
      throw new InputError(`${root} is not empty. Name a new or empty folder to restore into with --data.`);
    return present.length > 0;
  }

  const archive = await openArchive(source);
  const interrupted = await refuseUnlessFree();
  if (databaseUrl) {
    await withDatabase(target, async (db) => {
      if (!interrupted || !(await wasCommitted(db, paths))) return refuseUnlessEmpty(db, archive.manifest);
      await finish(paths);
      throw new InputError(`The earlier restore into ${root} had stored everything, and is now finished. Serve it.`);
    });
    // Connecting may have waited for another restore.
    await refuseUnlessFree();
  }

  const release = takeLock(join(root, RESTORE_MARK));
  if (!release) throw new InputError(`Another restore into ${root} is running.`);
  try {
    await syncFolder(root);
    await clear(paths);
    await fill(target, archive, onProgress).catch(async (error: unknown) => {
      await clear(paths);
      await finish(paths);
      throw error;
    });
    await finish(paths);
  } finally {
    release();
  }
  const hasMatchers = archive.manifest.keys.some(({ name }) => name === MATCHERS_FILE);
  return { ...summaryOf(archive.manifest), hasMatchers, numberMark };
}
