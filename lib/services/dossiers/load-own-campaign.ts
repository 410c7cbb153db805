import { and, eq, isNull } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import type { LogRow } from "@/lib/formats/attempt";
import { storedPath } from "@/lib/platform/file-store";
import { derived, remember } from "@/lib/platform/remember";
import type { Campaign } from "@/lib/protocol/campaign";
import { attemptFinder } from "@/lib/protocol/placing/attempt-finder";
import { type CommonRecords, loadCommonRecords, recordsOf } from "@/lib/services/evaluations/load-records";
import { readStoredLog } from "@/lib/services/imports/stored-log";
import type { Dossier } from "./read-dossiers";

/** The rows of the campaign's log files. */
export async function loadLog(db: Database, campaignId: string): Promise<LogRow[]> {
  const readStamp = (): Promise<string> => stampOf(db, campaignId, [imports]);
  type Known = { files: Map<string, LogRow[]>; rows: LogRow[] };
  const known = await remember<Known>(db, { name: `log ${campaignId}`, readStamp }, async (earlier) => {
    const live = await db
      .select({ sha256: imports.tableSha256 })
      .from(imports)
      .where(and(eq(imports.campaignId, campaignId), eq(imports.kind, "log"), isNull(imports.withdrawnAt)))
      .orderBy(imports.createdAt, imports.name, imports.id);
    // A stored file never changes, so each is read once, and an import of another kind leaves the very same rows.
    if (earlier && String([...earlier.files.keys()]) === String(live.map(({ sha256 }) => sha256))) return earlier;
    const files = new Map<string, LogRow[]>();
    for (const { sha256 } of live) files.set(sha256, earlier?.files.get(sha256) ?? readStoredLog(storedPath(sha256)));
    return { files, rows: [...files.values()].flat() };
  });
  return known.rows;
}

export type OwnCampaign = (dossier: Dossier) => Campaign;

const ownCampaignIn = derived((common: CommonRecords) =>
  derived((log: LogRow[]): OwnCampaign => {
    const attemptsOf = attemptFinder(log, common.clockOffsets);
    return (dossier) => {
      const own = { ...common, ...recordsOf([dossier]) };
      return { ...own, log: attemptsOf(dossier.subject, own), sessions: [], rowDecisions: [] };
    };
  }),
);

/** Gives the campaign as if one person were its whole crew, with their rows of the log placed. */
export async function loadOwnCampaign(db: Database, campaignId: string): Promise<OwnCampaign> {
  return ownCampaignIn(await loadCommonRecords(db, campaignId))(await loadLog(db, campaignId));
}
