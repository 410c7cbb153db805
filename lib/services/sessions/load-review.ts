import { readFile } from "node:fs/promises";
import { and, eq, isNull } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { LogRow } from "@/lib/formats/attempt";
import { storedPath } from "@/lib/platform/file-store";
import type { Campaign } from "@/lib/protocol/campaign";
import { type LogReview, reviewLog } from "@/lib/protocol/counting/review-log";
import { hasPilotEnded } from "@/lib/protocol/pilot";
import { attemptsOf } from "@/lib/protocol/placing/place-rows";
import { loadRecords } from "@/lib/services/evaluations/load-records";

/** A stored file never changes, and a tap at the station cannot wait for one to be parsed. */
const logs = new LRUCache<string, LogRow[]>({
  maxSize: 500_000,
  sizeCalculation: ({ length }) => length,
  fetchMethod: async (path) => JSON.parse(await readFile(path, "utf8")) as LogRow[],
});

/** What counts at this moment, for the whole crew or one person, without waiting for the stored evaluation. */
export async function loadReview(
  db: Database,
  campaignId: string,
  subject?: string,
): Promise<{ campaign: Campaign; review: LogReview }> {
  const records = await loadRecords(db, campaignId, subject);
  const files = await db
    .select({ tableSha256: imports.tableSha256 })
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), eq(imports.kind, "log"), isNull(imports.withdrawnAt)));
  const rows = await Promise.all(files.map(({ tableSha256 }) => logs.forceFetch(storedPath(tableSha256))));
  const whole = { ...records, log: rows.flat() };
  const campaign =
    subject === undefined ? whole : { ...records, log: attemptsOf(subject, whole), sessions: [], rowDecisions: [] };
  return { campaign, review: reviewLog({ ...campaign, piloted: hasPilotEnded(campaign) }) };
}
