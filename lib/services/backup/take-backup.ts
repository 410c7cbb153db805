import { createWriteStream } from "node:fs";
import { rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { takeLock } from "@/db/lock";
import { syncFile, syncFolder } from "@/db/sync";
import { InputError } from "@/lib/formats/input-error";
import { readDataFolder } from "@/lib/platform/data-folder";
import { isPaired, readOwnDatabase } from "@/lib/platform/pairing";
import { askServer } from "./command-door";
import { recordBackup } from "./history";
import { type BackupSummary, summaryOf } from "./manifest";
import { takeSnapshot } from "./take-snapshot";
import { archiveOf } from "./write-archive";

/** Writes the archive in `scratch`, moves it to `path`, and enters it in the history. It creates no lab and migrates none. */
export async function takeBackup(
  { data, databaseUrl, softwareVersion }: { data: string; databaseUrl?: string; softwareVersion: string },
  path: string,
  scratch: string,
): Promise<BackupSummary> {
  async function keep(archive: AsyncIterable<Uint8Array>): Promise<void> {
    const draft = join(scratch, "unfinished");
    await pipeline(archive, createWriteStream(draft, { mode: 0o600 }));
    await syncFile(draft);
    // Claims the name, on a drive without hard links too.
    await writeFile(path, "", { flag: "wx" });
    await rename(draft, path);
    await syncFolder(dirname(path));
  }

  const folder = await readDataFolder(data);
  await isPaired(folder, databaseUrl);
  if (!databaseUrl) {
    const release = takeLock(`${folder.database}.lock`);
    if (!release) return askServer(folder.root, keep);
    release();
    // A nightly job often runs as root, and would leave files in the database that the server cannot open.
    if (process.getuid && process.getuid() !== (await stat(folder.database)).uid)
      throw new InputError(`The server is stopped, so run this as the account that owns ${folder.database}.`);
  }

  const { db, close } = await readOwnDatabase(folder, databaseUrl);
  try {
    const snapshot = await takeSnapshot({ db, folder, softwareVersion });
    await keep(archiveOf(snapshot));
    const summary = summaryOf(snapshot.manifest);
    await recordBackup(db, null, "finish-backup", summary);
    return summary;
  } finally {
    await close();
  }
}
