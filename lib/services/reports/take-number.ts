import { eq } from "drizzle-orm";
import { reportNumbers } from "@/db/schema/reports";
import type { Database } from "@/db/types";
import { loadNumberMark } from "@/lib/services/backup/history";

interface Series {
  synthetic: boolean;
  prefix: string;
}

async function numberInSeries(tx: Database, campaignId: string, { synthetic, prefix }: Series): Promise<string> {
  const [taken] = await tx.select().from(reportNumbers).where(eq(reportNumbers.campaignId, campaignId));
  if (taken) return taken.number;
  const sequence = (await tx.$count(reportNumbers, eq(reportNumbers.synthetic, synthetic))) + 1;
  const number = `${synthetic ? "SYNTHETIC" : prefix}-${String(sequence).padStart(4, "0")}`;
  await tx.insert(reportNumbers).values({ campaignId, synthetic, sequence, number });
  return number;
}

/**
 * The campaign's number, or else the lab's next. Call it under the lab's lock: a database sequence would leave gaps.
 * After a restore a correction is marked too, since its revision may have been issued once already.
 */
export async function takeNumber(tx: Database, campaignId: string, series: Series): Promise<string> {
  return [await numberInSeries(tx, campaignId, series), await loadNumberMark(tx)].filter(Boolean).join("-");
}
