import { eq } from "drizzle-orm";
import { reportNumbers } from "@/db/schema/reports";
import type { Database } from "@/db/types";

/** The campaign's number, or else the lab's next. Call it under the lab's lock: a database sequence would leave gaps. */
export async function takeNumber(
  tx: Database,
  campaignId: string,
  { synthetic, prefix }: { synthetic: boolean; prefix: string },
): Promise<string> {
  const [taken] = await tx.select().from(reportNumbers).where(eq(reportNumbers.campaignId, campaignId));
  if (taken) return taken.number;
  const sequence = (await tx.$count(reportNumbers, eq(reportNumbers.synthetic, synthetic))) + 1;
  const number = `${synthetic ? "SYNTHETIC" : prefix}-${String(sequence).padStart(4, "0")}`;
  await tx.insert(reportNumbers).values({ campaignId, synthetic, sequence, number });
  return number;
}
