import { readMigrationFiles } from "drizzle-orm/migrator";
import { PgDialect, type PgSession, PgTransaction } from "drizzle-orm/pg-core";
import { InputError } from "@/lib/formats/input-error";
import { query, tableExists } from "./raw-sql";
import type { Database } from "./types";

/** A migration is known by the instant at which it was generated, in milliseconds. */
export async function appliedMigrations(db: Database): Promise<number[]> {
  if (!(await tableExists(db, "drizzle.__drizzle_migrations"))) return [];
  const rows = await query<{ made: string }>(
    db,
    "select created_at::text as made from drizzle.__drizzle_migrations order by id",
  );
  return rows.map(({ made }) => Number(made));
}

/** `applied` must be this release's own migrations, or the first of them. */
export function refuseUnknownMigrations(what: string, applied: number[], migrationsFolder: string): void {
  const known = readMigrationFiles({ migrationsFolder }).map(({ folderMillis }) => folderMillis);
  const unknown = applied.find((made, at) => made !== known[at]);
  if (unknown === undefined) return;
  const cause = `it has a migration of ${new Date(unknown).toISOString()} that this one lacks`;
  throw new InputError(
    unknown > known.at(-1)!
      ? `${what} comes from a newer Upperbound: ${cause}. Upgrade Upperbound.`
      : `${what} comes from another line of Upperbound's development: ${cause}. Use the build that made it.`,
  );
}

/** Applies those of the first `count` migrations that the database lacks, in one transaction or in the caller's. */
export function migrate(db: Database, migrationsFolder: string, count?: number): Promise<void> {
  const migrations = readMigrationFiles({ migrationsFolder }).slice(0, count);
  const { session } = db._;
  // The session's own transactions do not nest.
  const nesting = Object.assign(Object.create(session), { transaction: db.transaction.bind(db) }) as PgSession;
  return new PgDialect().migrate(migrations, db instanceof PgTransaction ? nesting : (session as PgSession), {
    migrationsFolder,
  });
}
