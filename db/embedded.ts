import { existsSync } from "node:fs";
import { readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { InputError } from "@/lib/formats/input-error";
import { engineIn } from "./engine";
import { takeLock } from "./lock";
import { syncFile, syncFolder } from "./sync";
import type { Connection, Prepare } from "./types";

/** Made aside and renamed, so that an interrupted first start leaves no half of a database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  const entries = await readdir(draft, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  while (files.length > 0) await Promise.all(files.splice(0, 64).map(syncFile));
  await rename(draft, folder);
  await syncFolder(dirname(folder));
}

export async function openEmbedded(folder: string, prepare: Prepare): Promise<Connection> {
  const release = takeLock(`${folder}.lock`);
  if (!release)
    throw new InputError(`Upperbound is already running on ${dirname(folder)}. Stop it, or name another data folder.`);
  if (!existsSync(folder)) await create(folder);

  const client = engineIn(folder);
  const db = drizzle({ client: client as PGlite, casing: "snake_case" });
  async function close(): Promise<void> {
    await client.close();
    release!();
  }
  await prepare(db).catch((error: unknown) => close().then(() => Promise.reject(error)));

  async function executeSql(text: string, values?: unknown[]): Promise<{ rows: unknown[] }> {
    if (values?.length) return client.query(text, values);
    // Wrapped, so that a failed BEGIN…COMMIT script is rolled back before anyone else gets the connection.
    const results = await client.transaction((tx) => tx.exec(text));
    return { rows: results.flatMap((result) => result.rows) };
  }

  return {
    db,
    queueOptions: { db: { executeSql } },
    inTurn: (work) => work(),
    async maintain() {
      await client.exec("vacuum analyze");
      await client.exec("checkpoint");
    },
    close,
  };
}
