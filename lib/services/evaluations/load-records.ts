import { and, eq, type SQL } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import { exclusions, justifications, observations } from "@/db/schema/findings";
import { clockOffsets, rowDecisions } from "@/db/schema/placing";
import { amendments, deviceUnits } from "@/db/schema/plans";
import { stationEntries } from "@/db/schema/sessions";
import type { Database } from "@/db/types";
import { compareText, keyOf } from "@/lib/formats/comparison";
import { type Campaign, recordsSchema } from "@/lib/protocol/campaign";
import { type CrewMember, crewMemberSchema } from "@/lib/protocol/crew-member";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { loadHeldSessions } from "@/lib/services/log/load-sessions";

export function toCrewMember({
  subject,
  details,
}: Pick<typeof crewMembers.$inferSelect, "subject" | "details">): CrewMember {
  return crewMemberSchema.parse({ ...details, subject });
}

/** Sorted here, because each database has its own order for text. */
function sortedBy<Row>(rows: Row[], keyOf: (row: Row) => string): Row[] {
  return rows.sort((a, b) => compareText(keyOf(a), keyOf(b)));
}

type Table =
  | typeof crewMembers
  | typeof stationEntries
  | typeof deviceUnits
  | typeof clockOffsets
  | typeof rowDecisions
  | typeof amendments
  | typeof observations
  | typeof exclusions
  | typeof justifications;

function belongingTo(table: Table, campaignId: string, subject?: string): SQL | undefined {
  return and(
    eq(table.campaignId, campaignId),
    subject !== undefined && "subject" in table ? eq(table.subject, subject) : undefined,
  );
}

export async function loadCrew(db: Database, campaignId: string, subject?: string): Promise<CrewMember[]> {
  const rows = await db
    .select()
    .from(crewMembers)
    .where(belongingTo(crewMembers, campaignId, subject));
  return sortedBy(rows.map(toCrewMember), ({ subject }) => subject);
}

/** Every input of `evaluate` that the database holds, or with `subject` those about one person. The log and the scores are files. */
export async function loadRecords(db: Database, campaignId: string, subject?: string): Promise<Omit<Campaign, "log">> {
  const { plan, synthetic, piloted, frozenAt } = await loadCampaign(db, campaignId);
  async function recordsIn(table: Table): Promise<Record<string, unknown>[]> {
    const rows: Record<string, unknown>[] = await db
      .select()
      .from(table)
      .where(belongingTo(table, campaignId, subject));
    const records = rows.map(({ id, campaignId, sessionId, version, at, ...rest }) => ({
      ...(at instanceof Date && { at: at.toISOString() }),
      ...rest,
    }));
    return sortedBy(records, (record) => JSON.stringify(record));
  }
  const records = recordsSchema.parse({
    synthetic,
    piloted,
    frozenAt: frozenAt?.toISOString(),
    devices: await recordsIn(deviceUnits),
    entries: await recordsIn(stationEntries),
    sessions: sortedBy(await loadHeldSessions(db, campaignId, subject), ({ start, device, subject }) =>
      keyOf(start, device, subject),
    ),
    clockOffsets: await recordsIn(clockOffsets),
    rowDecisions: await recordsIn(rowDecisions),
    amendments: await recordsIn(amendments),
    observations: await recordsIn(observations),
    exclusions: await recordsIn(exclusions),
    justifications: (await recordsIn(justifications)).filter(({ text }) => text),
  });
  return { ...records, plan, crew: await loadCrew(db, campaignId, subject) };
}
