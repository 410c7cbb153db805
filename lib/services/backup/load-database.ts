import { xor } from "es-toolkit";
import { appliedMigrations, migrate } from "@/db/migrations";
import { ownerOf, setOwner } from "@/db/owner";
import { query } from "@/db/raw-sql";
import type { Database } from "@/db/types";
import { InputError, isInputError } from "@/lib/formats/input-error";
import { MIGRATIONS } from "@/lib/platform/pairing";
import { LEFT_OUT, listTables, quoted, type Table, useExactText } from "./catalogue";
import { recordBackup } from "./history";
import { type Manifest, summaryOf } from "./manifest";
import { loadRows } from "./row-files";

/** An interrupted restore leaves tables without rows, which the next may use if they are not of a later migration. */
export async function refuseUnlessEmpty(db: Database, { migrations }: Manifest): Promise<void> {
  if ((await ownerOf(db))?.restoring && (await appliedMigrations(db)).every((made, at) => made === migrations[at]))
    return;
  const tables = await query(
    db,
    "select from pg_tables where schemaname in ('public', 'drizzle', 'pgboss', 'upperbound')",
  );
  if (tables.length > 0)
    throw new InputError("The database at DATABASE_URL is not empty. Create a new one to restore into.");
}

function refuseOtherShape(tables: Table[], manifest: Manifest): void {
  const wanted = manifest.tables.filter(({ name }) => !LEFT_OUT.includes(name));
  const [odd] = xor(
    tables.flatMap(({ name, columns }) => [name, ...columns.map((column) => `${name}.${column.name}`)]),
    wanted.flatMap(({ name, columns }) => [name, ...columns.map((column) => `${name}.${column}`)]),
  );
  if (odd) throw new InputError(`The backup's tables are not those of its migration: they differ in ${odd}.`);
}

/** Tables can then be filled in any order, and each key is checked once, as it is put back. */
async function withoutForeignKeys(tx: Database, fill: () => Promise<void>): Promise<void> {
  const keys = await query<{ owner: string; name: string; definition: string }>(
    tx,
    `select conrelid::regclass::text as owner, conname::text as name, pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`,
  );
  for (const { owner, name } of keys) await query(tx, `alter table ${owner} drop constraint ${quoted(name)}`);
  await fill();
  for (const { owner, name, definition } of keys)
    await query(tx, `alter table ${owner} add constraint ${quoted(name)} ${definition}`);
}

async function loadTables(tx: Database, manifest: Manifest, folder: string): Promise<void> {
  const tables = await listTables(tx);
  refuseOtherShape(tables, manifest);
  await withoutForeignKeys(tx, async () => {
    for (const table of tables)
      await loadRows(
        tx,
        table,
        manifest.tables.find(({ name }) => name === table.name)!,
        folder,
      );
  });
  for (const { name, value } of manifest.sequences)
    await query(tx, "select setval($1::text::regclass, $2::text::bigint)", `public.${quoted(name)}`, value);
}

/** Brings an empty database to the backup's migration. Its rows and the later migrations then commit together. */
export async function loadDatabase(
  db: Database,
  manifest: Manifest,
  folder: string,
  { folderId, numberMark }: { folderId: string; numberMark?: string },
): Promise<void> {
  await refuseUnlessEmpty(db, manifest);
  await setOwner(db, { folderId, restoring: true });
  // Apart, because a value that a migration adds to an enum cannot be used until it is committed.
  await migrate(db, MIGRATIONS, manifest.migrations.length);
  await db.transaction(async (tx) => {
    await useExactText(tx);
    await loadTables(tx, manifest, folder).catch((error: Error) => {
      // Drizzle's own message would quote the rows.
      const { message } = (error.cause ?? error) as Error;
      throw isInputError(error) ? error : new InputError(`The database did not take the backup's rows: ${message}.`);
    });
    await migrate(tx, MIGRATIONS);
    // A job that was running was not the cause of a crash, and need not wait to be thought dead.
    await query(tx, "update jobs set state = 'queued', heartbeat_at = 'epoch' where state in ('queued', 'running')");
    await recordBackup(tx, null, "restore-backup", { ...summaryOf(manifest), numberMark });
    await setOwner(tx, { folderId, restoring: false });
    await query(tx, "analyze");
  });
}
