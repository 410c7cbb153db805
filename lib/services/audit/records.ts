import { setImmediate as nextTurn } from "node:timers/promises";
import { and, asc, count, desc, eq, gt, gte, ilike, lt, notInArray, sql, type SQL } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { LAB_CHAIN } from "@/lib/platform/audit";
import { authorise } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { Day } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { kindsFor } from "./record-kinds";
import type { HistoryFilter } from "./schemas";

export type StoredEntry = Pick<typeof auditEntries.$inferSelect, "position" | "entry" | "hash">;

/** For what tells of a whole chain. The lab's is mostly of accounts, so it is for those who may list them. */
export async function wholeChain(db: Database, actor: Actor, campaignId: string | undefined): Promise<string> {
  if (!campaignId) await authorise(db, actor, "lab.list-users", undefined);
  return campaignId ?? LAB_CHAIN;
}

/** The lab has no zone of its own. */
export async function timeZoneOf(db: Database, campaignId: string | undefined): Promise<string> {
  return campaignId ? (await loadCampaign(db, campaignId)).plan.timeZone : "UTC";
}

/** A condition on `auditEntries`: those that pass the filter and that the actor may see. */
export function matching(actor: Actor, filter: HistoryFilter, timeZone: string): SQL {
  const { campaignId, person, action, type, record, from, to, q } = filter;
  const midnight = (date: string, later: number): string =>
    new Date(Day.on(date, timeZone).plus(later).instant("00:00")).toISOString();
  const wanted = JSON.stringify([{ type: type || undefined, id: record || undefined }]);
  // The words are kept as JSON, so a quotation mark in them has a backslash before it.
  const pattern =
    q &&
    JSON.stringify(q)
      .slice(1, -1)
      .replace(/[\\%_]/g, "\\$&");
  return and(
    eq(auditEntries.chain, campaignId ?? LAB_CHAIN),
    notInArray(auditEntries.recordType, kindsFor(actor, campaignId).hidden),
    person ? eq(auditEntries.actorId, person) : undefined,
    action ? eq(auditEntries.action, action) : undefined,
    type || record ? sql`${auditEntries.records} @> ${wanted}::text::jsonb` : undefined,
    from ? gte(auditEntries.at, midnight(from, 0)) : undefined,
    to ? lt(auditEntries.at, midnight(to, 1)) : undefined,
    pattern ? ilike(auditEntries.words, `%${pattern}%`) : undefined,
  )!;
}

export function loadEntries(
  db: Database,
  where: SQL,
  order: typeof asc | typeof desc,
  limit: number,
): Promise<StoredEntry[]> {
  const { position, entry, hash } = auditEntries;
  return db.select({ position, entry, hash }).from(auditEntries).where(where).orderBy(order(position)).limit(limit);
}

/** Stops counting just past `most`. */
export async function countUpTo(db: Database, where: SQL, most: number): Promise<number> {
  const some = db
    .select({ position: auditEntries.position })
    .from(auditEntries)
    .where(where)
    .limit(most + 1);
  const [row] = await db.select({ count: count() }).from(some.as("some_entries"));
  return row!.count;
}

const BATCH = 500;

/** Oldest first. Other requests get a turn between batches, which the embedded database would not give them. */
export async function* inBatches(db: Database, where: SQL): AsyncGenerator<StoredEntry[]> {
  for (let rest = where; ; await nextTurn()) {
    const rows = await loadEntries(db, rest, asc, BATCH);
    yield rows;
    if (rows.length < BATCH) return;
    rest = and(where, gt(auditEntries.position, rows.at(-1)!.position))!;
  }
}
