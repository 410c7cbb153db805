import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";
import type PgBoss from "pg-boss";

/** Either database, or a transaction on it. Inside a transaction use only that: the embedded one has one connection. */
export type Database = PgDatabase<PgQueryResultHKT>;

/** Checks and migrates a database as it is opened. No other process does so meanwhile. */
export type Prepare = (db: Database) => Promise<void>;

export interface Connection {
  db: Database;
  /** How pg-boss reaches the same database. */
  queueOptions: PgBoss.ConstructorOptions;
  /** Runs work that changes the schema while no other process does. Two that start together would deadlock. */
  inTurn(work: () => Promise<void>): Promise<void>;
  /** Where other processes share the database: calls `wake` at each notification, and after any that was missed. */
  listen?(channel: string, wake: () => void): Promise<void>;
  /** Vacuum and checkpoint, where the database does not see to them itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}
