import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { openDatabase } from "@/db/client";
import { appliedMigrations, migrate, refuseUnknownMigrations } from "@/db/migrations";
import { ownerOf, setOwner } from "@/db/owner";
import type { Connection, Database } from "@/db/types";
import { InputError } from "@/lib/formats/input-error";
import { packageRoot } from "@/lib/formats/package-root";
import { createJson, type DataFolder, PAIRING_FILE, readJson } from "./data-folder";

export const MIGRATIONS = join(packageRoot, "drizzle");

const pairingSchema = z.object({ kind: z.enum(["embedded", "server"]) });
const TO_MOVE = "To move a lab to another database, take a backup and restore it into a new folder.";

export const markAsPaired = (root: string, url: string | undefined): Promise<void> =>
  createJson(join(root, PAIRING_FILE), { kind: url ? "server" : "embedded" });

/** Whether the folder has had a database. Refuses the other kind, before an empty one could be made. */
export async function isPaired({ root, database }: DataFolder, url: string | undefined): Promise<boolean> {
  if (!existsSync(join(root, PAIRING_FILE))) return false;
  const { kind } = await readJson(join(root, PAIRING_FILE), pairingSchema);
  if (kind === "server" && !url)
    throw new InputError(`The records of ${root} are in PostgreSQL, and DATABASE_URL is not set. Set it. ${TO_MOVE}`);
  if (kind === "embedded" && url)
    throw new InputError(
      `The records of ${root} are in its embedded database, and DATABASE_URL is set. Unset it. ${TO_MOVE}`,
    );
  if (kind === "embedded" && !existsSync(database))
    throw new InputError(`${database} is missing. Put it back, or restore a backup into a new folder.`);
  return true;
}

/** Whether the database is the folder's already. Refuses one that cannot become so. */
async function isOwn(db: Database, { root, id }: DataFolder, paired: boolean): Promise<boolean> {
  const owner = await ownerOf(db);
  if (owner?.restoring)
    throw new InputError("A restore into this database has not finished. If it was interrupted, run it again.");
  if (owner && owner.folderId !== id)
    throw new InputError(
      `The database belongs to another data folder than ${root}. Name that folder with --data, or correct DATABASE_URL.`,
    );
  if (!owner && paired)
    throw new InputError(
      `The database does not hold the records of ${root}. Correct DATABASE_URL, or restore a backup into a new folder.`,
    );
  refuseUnknownMigrations("The database", await appliedMigrations(db), MIGRATIONS);
  return owner !== undefined;
}

/** Opens the folder's own database and no other, and leaves it as it is. */
export async function readOwnDatabase(folder: DataFolder, url: string | undefined): Promise<Connection> {
  await isPaired(folder, url);
  return openDatabase(url, folder.database, async (db) => void (await isOwn(db, folder, true)));
}

/** Opens and migrates the folder's own database. A new folder and a new database become each other's. */
export async function openOwnDatabase(folder: DataFolder, url: string | undefined): Promise<Connection> {
  const paired = await isPaired(folder, url);
  return openDatabase(url, folder.database, async (db) => {
    if (!(await isOwn(db, folder, paired))) await setOwner(db, { folderId: folder.id, restoring: false });
    await migrate(db, MIGRATIONS);
    await markAsPaired(folder.root, url);
  });
}
