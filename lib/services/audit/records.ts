import { setImmediate as nextTurn } from "node:timers/promises";
import { and, asc, count, desc, gt, type SQL } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import type { Database } from "@/db/types";
import { LAB_CHAIN } from "@/lib/platform/audit";
import { authorise } from "@/lib/platform/authorise";
import type { Actor } from "@/lib/platform/permissions";
import { loadCampaign } from "@/lib/services/campaigns/records";

export type StoredEntry = Pick<typeof auditEntries.$inferSelect, "position" | "entry" | "hash">;

/** For what tells of a whole chain. The lab's is mostly of accounts, so it is for those who may list them. */
export async function wholeChain(db: Database, actor: Actor, campaignId: string | undefined): Promise<string> {
  if (!campaignId) await authorise(db, actor, "lab.list-users");
  return campaignId ?? LAB_CHAIN;
}

/** The lab has no zone of its own. */
export async function timeZoneOf(db: Database, campaignId: string | undefined): Promise<string> {
  return campaignId ? (await loadCampaign(db, campaignId)).plan.timeZone : "UTC";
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
