import { sql, type SQL } from "drizzle-orm";
import { index, integer, jsonb, pgTable, primaryKey, text } from "drizzle-orm/pg-core";

/** One for each campaign and study, named by its id, and one for the lab. Writes queue on this row. */
export const auditChains = pgTable("audit_chains", {
  chain: text().primaryKey(),
  length: integer().notNull().default(0),
  head: text().notNull().default(""),
});

const textAt = (path: string): SQL => sql.raw(`entry::json #>> '{${path}}'`);
const allAt = (path: string): string => `jsonb_path_query_array(entry::jsonb, '${path}')`;

const VALUES = allAt('strict $.** ? (@.type() == "string" || @.type() == "number")');
/** Nobody searches for these, and their digits would match whatever number is searched for. */
const IDS_AND_INSTANTS = '"([0-9a-f]{8}-[0-9a-f-]{27}|[0-9-]{10}T[0-9:.]{12}Z)"';

/** A trigger refuses update, delete and truncate. The database derives the filters' columns from the hashed text. */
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
    /** In UTC and of one length, so the text sorts as the time does. */
    at: text().generatedAlwaysAs(textAt("at")),
    actorId: text().generatedAlwaysAs(textAt("actor,id")),
    action: text().generatedAlwaysAs(textAt("action")),
    recordType: text().generatedAlwaysAs(textAt("record,type")),
    /** The entry's own record and all others that it changed. */
    records: jsonb().generatedAlwaysAs(sql.raw(`${allAt("$.record")} || ${allAt("$.also[*].record")}`)),
    /** Its trigram index is in a migration of its own, after the extension that it needs. */
    words: text().generatedAlwaysAs(sql.raw(`regexp_replace(${VALUES}::text, '${IDS_AND_INSTANTS}', '', 'g')`)),
  },
  ({ chain, position, at, actorId, action, records }) => [
    primaryKey({ columns: [chain, position] }),
    index("audit_entries_by_time").on(chain, at, position),
    index("audit_entries_by_actor").on(chain, actorId, position),
    index("audit_entries_by_action").on(chain, action, position),
    index("audit_entries_by_record").using("gin", records.op("jsonb_path_ops")),
  ],
);
