import { eq } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { chunk, isEqual } from "es-toolkit";
import { campaigns } from "@/db/schema/campaigns";
import { crewMembers } from "@/db/schema/crew";
import { exclusions, justifications, observations } from "@/db/schema/findings";
import { imports } from "@/db/schema/imports";
import { clockOffsets, folderSessions, rowDecisions } from "@/db/schema/placing";
import { amendments, deviceUnits } from "@/db/schema/plans";
import { narratives } from "@/db/schema/reports";
import { stationEntries } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import type { Campaign } from "@/lib/protocol/campaign";
import { type Narrative, narrativeSchema } from "@/lib/protocol/particulars";
import type { StudyAnnex } from "@/lib/protocol/study-annex";
import { loadAnnex, saveAnnex } from "@/lib/services/annex/records";
import { loadCampaign } from "@/lib/services/campaigns/records";

const TABLES = [
  imports,
  crewMembers,
  deviceUnits,
  observations,
  exclusions,
  justifications,
  folderSessions,
  clockOffsets,
  rowDecisions,
];

/** Whether a folder may still replace the campaign: it has a plan and nothing else, and no collection or pilot has begun. */
export async function isEmpty(db: Database, campaignId: string): Promise<boolean> {
  const { frozenAt, piloted } = await loadCampaign(db, campaignId);
  for (const table of TABLES) if ((await db.$count(table, eq(table.campaignId, campaignId))) > 0) return false;
  return !frozenAt && !piloted;
}

/** The reverse of `loadRecords`, for an empty campaign. */
export async function saveRecords(tx: Database, campaignId: string, records: Omit<Campaign, "log">): Promise<void> {
  const { plan, synthetic, piloted, frozenAt } = records;
  await tx
    .update(campaigns)
    .set({ plan, synthetic, piloted, frozenAt: frozenAt === null ? null : new Date(frozenAt) })
    .where(eq(campaigns.id, campaignId));

  async function insert(table: PgTable, rows: (object & { at?: string })[]): Promise<void> {
    const values = rows.map(({ at, ...row }) => ({ ...row, campaignId, ...(at && { at: new Date(at) }) }));
    // A statement takes at most 65,535 values.
    for (const batch of chunk(values, 1000)) await tx.insert(table).values(batch);
  }
  await insert(
    crewMembers,
    records.crew.map(({ subject, ...details }) => ({ subject, details })),
  );
  await insert(deviceUnits, records.devices);
  await insert(stationEntries, records.entries);
  await insert(folderSessions, records.sessions);
  await insert(clockOffsets, records.clockOffsets);
  await insert(rowDecisions, records.rowDecisions);
  await insert(amendments, records.amendments);
  await insert(observations, records.observations);
  await insert(exclusions, records.exclusions);
  await insert(justifications, records.justifications);
}

type Restored = "blank" | "restored" | "written already";

/** The lab's details in report.json are not restored: here they are this lab's. */
export async function restoreNarrative(tx: Database, campaignId: string, narrative: Narrative): Promise<Restored> {
  if (isEqual(narrative, narrativeSchema.parse({}))) return "blank";
  const rows = await tx
    .insert(narratives)
    .values({ campaignId, narrative, version: 1 })
    .onConflictDoNothing()
    .returning();
  return rows.length > 0 ? "restored" : "written already";
}

export async function restoreAnnex(tx: Database, campaignId: string, annex: StudyAnnex | null): Promise<Restored> {
  if (!annex) return "blank";
  const before = await loadAnnex(tx, campaignId);
  if (before.annex) return "written already";
  await saveAnnex(tx, campaignId, { annex, version: before.version + 1 });
  return "restored";
}
