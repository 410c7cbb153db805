import { existsSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "@/lib/formats/input-error";
import { plural } from "@/lib/formats/numbers";
import { readConfig } from "@/lib/platform/config";
import { MATCHERS_FILE } from "@/lib/platform/data-folder";
import { passingFault } from "@/lib/platform/faults";
import { backupName, type BackupSummary } from "@/lib/services/backup/manifest";
import { RESTORED_MATCHERS, restoreBackup } from "@/lib/services/backup/restore";
import { takeBackup } from "@/lib/services/backup/take-backup";
import manifest from "@/package.json" with { type: "json" };
import { print, withProgress } from "./output";
import { withScratch } from "./scratch";

interface Options {
  data?: string;
  json?: boolean;
}

const contents = ({ rows, files }: BackupSummary): string => `${plural(rows, "row")} and ${plural(files, "file")}`;

/** A full disk or a missing right is the user's to mend, and needs no stack. */
function refuseSystemError(outcome: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = error.syscall ? `${error.message}.` : passingFault(error)?.cause;
    throw cause ? new InputError(`${outcome}. ${cause}`) : error;
  };
}

export async function backupCommand(target: string, options: Options): Promise<void> {
  process.umask(0o077);
  const isFolder = existsSync(target) && statSync(target).isDirectory();
  const path = resolve(target, isFolder ? backupName(new Date()) : "");
  if (existsSync(path)) throw new InputError(`${path} exists, and a backup replaces nothing. Give another name.`);
  if (!existsSync(dirname(path)) || (!isFolder && /[\\/]$/.test(target)))
    throw new InputError(`There is no folder for ${target}. Make it first.`);
  const lab = { ...readConfig(options), softwareVersion: manifest.version };

  const summary = await withScratch((scratch) => takeBackup(lab, path, scratch), dirname(path)).catch(
    refuseSystemError("The backup failed"),
  );
  print({ path, ...summary }, options.json, () => [
    `Backed up ${contents(summary)} to ${path}`,
    "It holds the crew's names, the vendors' data and the lab's keys, unencrypted. Keep it as safe as the server.",
  ]);
}

export async function restoreCommand(path: string, options: Options & { moving?: boolean }): Promise<void> {
  process.umask(0o077);
  const config = readConfig(options);
  const summary = await withProgress("Restoring", (onProgress) =>
    restoreBackup({ path, name: path }, { ...config, moving: options.moving }, onProgress),
  ).catch(refuseSystemError("Nothing was restored"));
  const where = `${resolve(config.data)}${config.databaseUrl ? " and the database at DATABASE_URL" : ""}`;
  print(summary, options.json, () => [
    `Restored ${contents(summary)}, as of ${summary.takenAt}, into ${where}`,
    "Users, passwords and API tokens are as they were then, so deactivate, reset and revoke again whatever has been since.",
    ...(summary.numberMark
      ? [`New report numbers end in -${summary.numberMark}, so that none repeats one that was issued since then.`]
      : []),
    ...(summary.hasMatchers
      ? [`The matchers are in ${RESTORED_MATCHERS}. Read its commands, and to run them rename it to ${MATCHERS_FILE}.`]
      : []),
  ]);
}
