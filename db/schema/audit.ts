import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";

/** One for each campaign, named by its id, and one for the lab. Writes queue on this row. */
export const auditChains = pgTable("audit_chains", {
  chain: text().primaryKey(),
  length: integer().notNull().default(0),
  head: text().notNull().default(""),
});

/** A trigger refuses update, delete and truncate. */
export const auditEntries = pgTable(
  "audit_entries",
  {
    chain: text()
      .notNull()
      .references(() => auditChains.chain),
    position: integer().notNull(),
    /** JSON, kept as the very text that was hashed. */
    entry: text().notNull(),
    hash: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.chain, table.position] })],
);
