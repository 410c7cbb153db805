import { and, desc, eq, lt } from "drizzle-orm";
import { auditEntries } from "@/db/schema/audit";
import { checkChain, type AuditEntry, type ChainCheck } from "@/lib/platform/audit";
import { defineRead } from "@/lib/platform/service";
import { listAuditEntriesSchema } from "./schemas";

export interface AuditEntryView extends AuditEntry {
  position: number;
  hash: string;
}

/** A page of a campaign's history, newest first, with a check of the whole chain. */
export const listAuditEntries = defineRead({
  name: "list-audit-entries",
  input: listAuditEntriesSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId, before, limit } }): Promise<{ entries: AuditEntryView[]; chain: ChainCheck }> {
    const rows = await db
      .select()
      .from(auditEntries)
      .where(and(eq(auditEntries.chain, campaignId), before ? lt(auditEntries.position, before) : undefined))
      .orderBy(desc(auditEntries.position))
      .limit(limit);
    return {
      entries: rows.map(({ entry, position, hash }) => ({ ...JSON.parse(entry), position, hash })),
      chain: await checkChain(db, campaignId),
    };
  },
});
