import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { justifications } from "@/db/schema/findings";
import { clockOffsets } from "@/db/schema/placing";
import { amendments, deviceUnits } from "@/db/schema/plans";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import { compareText } from "@/lib/formats/comparison";
import { derived, remember } from "@/lib/platform/remember";
import { type Campaign, recordsSchema } from "@/lib/protocol/campaign";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { asRecords } from "@/lib/services/dossiers/as-records";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import type { Dossier, PersonalRecords } from "@/lib/services/dossiers/read-dossiers";

/** The inputs of `evaluate` that are about nobody in particular. */
export type CommonRecords = Omit<Campaign, "log" | "crew" | keyof PersonalRecords>;

const COMMON_TABLES = [deviceUnits, clockOffsets, amendments, justifications] as const;

export async function loadCommonRecords(db: Database, campaignId: string): Promise<CommonRecords> {
  const readStamp = (): Promise<string> => stampOf(db, campaignId, [campaigns, ...COMMON_TABLES]);
  return remember(db, { name: `common records ${campaignId}`, readStamp }, async () => {
    const { plan, synthetic, piloted, frozenAt } = await loadCampaign(db, campaignId);
    const rowsOf = (table: (typeof COMMON_TABLES)[number]): Promise<Record<string, unknown>[]> =>
      db.select().from(table).where(eq(table.campaignId, campaignId));
    const { shape } = recordsSchema;
    return {
      ...{ plan, synthetic, piloted, frozenAt: frozenAt?.toISOString() ?? null },
      devices: asRecords(shape.devices, await rowsOf(deviceUnits)),
      clockOffsets: asRecords(shape.clockOffsets, await rowsOf(clockOffsets)),
      amendments: asRecords(shape.amendments, await rowsOf(amendments)),
      justifications: asRecords(
        shape.justifications,
        (await rowsOf(justifications)).filter(({ text }) => text),
      ),
    };
  });
}

/** Each list is in order of time, and then of code. */
export const recordsOf = derived((dossiers: Dossier[]): PersonalRecords & Pick<Campaign, "crew"> => {
  function merged<Item>(listIn: (records: PersonalRecords) => Item[], timeOf: (item: Item) => string): Item[] {
    return dossiers.flatMap(({ records }) => listIn(records)).sort((a, b) => compareText(timeOf(a), timeOf(b)));
  }
  const at = (record: { at: string }): string => record.at;
  return {
    crew: dossiers.flatMap(({ entry }) => entry?.member ?? []),
    entries: merged(({ entries }) => entries, at),
    sessions: merged(
      ({ sessions }) => sessions,
      ({ start }) => start,
    ),
    observations: merged(({ observations }) => observations, at),
    exclusions: merged(({ exclusions }) => exclusions, at),
    rowDecisions: merged(({ rowDecisions }) => rowDecisions, at),
  };
});

/** Every input of `evaluate` that the database holds. The log and the scores are files. */
export async function loadRecords(db: Database, campaignId: string): Promise<Omit<Campaign, "log">> {
  return { ...(await loadCommonRecords(db, campaignId)), ...recordsOf(await loadDossiers(db, campaignId)) };
}
