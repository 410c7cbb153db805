import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { getTableName, is, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import { unzipSync, zipSync } from "fflate";
import { query } from "@/db/raw-sql";
import type { Database } from "@/db/types";
import type { AnyJobKind } from "@/lib/platform/jobs/job";
import { startPlatform } from "@/lib/platform/start-platform";
import type { Manifest } from "@/lib/services/backup/manifest";
import { takeBackup } from "@/lib/services/backup/take-backup";
import { JOB_KINDS } from "@/lib/services/job-kinds";
import { scratchFolder, sourceOf } from "../../support/files";
import { NODE_FLAGS } from "../../support/node-flags";
import { sha256 } from "./lab";

export interface Place {
  data: string;
  databaseUrl: string | undefined;
}

export const newPlace = (databaseUrl?: string): Place => ({ data: join(scratchFolder(), "data"), databaseUrl });

export async function serving<Result>(place: Place, use: () => Promise<Result>, jobKinds: AnyJobKind[] = JOB_KINDS) {
  const stop = await startPlatform({ ...place, jobKinds });
  return use().finally(stop);
}

export async function backUp(place: Place) {
  const path = join(scratchFolder(), "backup.zip");
  await takeBackup({ ...place, softwareVersion: "0.0.0" }, path, scratchFolder());
  return path;
}

/** The built command, without blocking a server in this process. */
export function command({ data, databaseUrl = "" }: Place, ...args: string[]) {
  const bin = join(import.meta.dirname, "../../../dist/upperbound.js");
  const env = { ...process.env, DATABASE_URL: databaseUrl };
  const child = spawn(process.execPath, [...NODE_FLAGS, bin, ...args, "--data", data], { env });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  return Object.assign(
    once(child, "close").then(([status]) => ({ status, output })),
    { child },
  );
}

/** From the schema's source, where a backup goes by the database's catalogue. */
export const TABLES = Object.values(import.meta.glob("../../../db/schema/*.ts", { eager: true }))
  .flatMap((module) => Object.values(module as object))
  .flatMap((value) => (is(value, PgTable) ? getTableName(value) : []));

/** Whole rows as PostgreSQL prints them, derived columns included. */
export function dump(db: Database, tables = TABLES) {
  return db.transaction(async (tx) => {
    await tx.execute(sql`set local timezone = 'UTC'`);
    const rows: Record<string, string[]> = {};
    for (const table of tables)
      rows[table] = (await query<{ row: string }>(tx, `select t::text as row from "${table}" t`))
        .map(({ row }) => row)
        .sort();
    return rows;
  });
}

/** Read with another ZIP library than wrote it. */
export function opened(archive: string | Uint8Array) {
  const entries = unzipSync(typeof archive === "string" ? readFileSync(archive) : archive);
  const text = (name: string) => Buffer.from(entries[name]!).toString();
  const manifest: Manifest = JSON.parse(text("backup.json"));
  const lines = (table: string) => text(`rows/${table}.jsonl`).split("\n").slice(0, -1);

  /** Keeps the manifest in step, as a careful forger would. */
  function rewrite(table: string, change: (lines: string[]) => string[]) {
    const changed = change(lines(table));
    const bytes = Buffer.from(changed.map((line) => `${line}\n`).join(""));
    entries[`rows/${table}.jsonl`] = bytes;
    const listed = manifest.tables.find(({ name }) => name === table)!;
    Object.assign(listed, { rows: changed.length, size: bytes.length, sha256: sha256(bytes) });
  }
  const packed = () =>
    sourceOf(zipSync({ ...entries, "backup.json": Buffer.from(JSON.stringify(manifest)) }, { level: 0 }), "backup.zip");
  return { entries, manifest, lines, rewrite, packed };
}
