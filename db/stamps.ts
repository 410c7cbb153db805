// Triggers give a new stamp to each table and each subject that a write touches. The migration "stamps" lists the tables.
import { getTableName, type Table } from "drizzle-orm";
import { query } from "./raw-sql";
import type { Database } from "./types";

/** Changes whenever one of the tables does, within the campaign or in the lab's pool. */
export async function stampOf(db: Database, campaignId: string | null, tables: Table[]): Promise<string> {
  const [row] = await query<{ stamp: string | null }>(
    db,
    `select string_agg(stamp::text, ' ' order by topic) as stamp from upperbound.stamps
     where scope in ($1, 'lab') and not is_subject and topic = any(string_to_array($2, ' '))`,
    campaignId ?? "lab",
    tables.map(getTableName).join(" "),
  );
  return row!.stamp ?? "";
}

/** By code. A subject whose rows have not changed since stamps began, or since a restore, may have none. */
export async function stampsOfSubjects(db: Database, campaignId: string): Promise<Map<string, string>> {
  // As one value, because the embedded database is slow to hand over many rows.
  const [row] = await query<{ pairs: string | null }>(
    db,
    "select json_agg(array[topic, stamp::text])::text as pairs from upperbound.stamps where scope = $1 and is_subject",
    campaignId,
  );
  return new Map(JSON.parse(row!.pairs ?? "[]"));
}
