import { and, eq, ne } from "drizzle-orm";
import { pick } from "es-toolkit";
import { exclusions, justifications } from "@/db/schema/findings";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { RecordChange } from "@/lib/platform/audit";
import { planChange } from "@/lib/services/campaigns/plan-change";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { loadRoster } from "@/lib/services/crew/records";
import { loadUnits, recordOf } from "@/lib/services/devices/records";

/** For the history: the records that a folder has just brought. Only an empty campaign takes one, so that is all of them. */
export async function folderChanges(tx: Database, campaignId: string): Promise<RecordChange[]> {
  const made = (type: string, id: string, after: object): RecordChange => ({ record: { type, id }, after });
  const files = await tx
    .select()
    .from(imports)
    .where(and(eq(imports.campaignId, campaignId), ne(imports.kind, "folder")));
  const excluded = await tx.select().from(exclusions).where(eq(exclusions.campaignId, campaignId));
  const justified = await tx.select().from(justifications).where(eq(justifications.campaignId, campaignId));
  return [
    ...planChange(campaignId, undefined, (await loadCampaign(tx, campaignId)).plan).also!,
    ...files.map((file) => made("import", file.id, pick(file, ["name", "kind", "size", "sha256", "rows", "people"]))),
    ...(await loadUnits(tx, campaignId)).map((unit) => made("device-unit", unit.id, recordOf(unit))),
    ...excluded.map((row) =>
      made("exclusion", row.id, pick(row, ["subject", "instance", "transaction", "reason", "by", "at"])),
    ),
    ...justified.map((row) => made("justification", row.code, { name: row.code, ...pick(row, ["text", "by", "at"]) })),
    ...(await loadRoster(tx, campaignId)).map(({ id, member }) => made("crew-member", id, member)),
  ];
}
