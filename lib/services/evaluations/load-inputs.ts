import { and, eq, isNull } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import { inSnapshot } from "@/db/snapshot";
import type { Database } from "@/db/types";
import { storedPath } from "@/lib/platform/file-store";
import type { CampaignInputs, ImportedFile } from "./campaign-inputs";
import { loadRecords } from "./load-records";
import { loadEvaluation } from "./records";

/** Reads one snapshot, so that the revision is that of the records. */
export function loadInputs(db: Database, campaignId: string): Promise<CampaignInputs> {
  return inSnapshot(db, async (tx) => {
    const { inputsRevision } = await loadEvaluation(tx, campaignId);
    const live = await tx
      .select()
      .from(imports)
      .where(and(eq(imports.campaignId, campaignId), isNull(imports.withdrawnAt)))
      .orderBy(imports.createdAt, imports.name, imports.id);
    const filesOf = (wanted: (typeof live)[number]["kind"]): ImportedFile[] =>
      live
        .filter(({ kind, pilot }) => kind === wanted && !pilot)
        .map(({ id, name, sha256, rows, tableSha256 }) => ({
          id,
          name,
          sha256,
          rows,
          path: storedPath(tableSha256),
        }));
    return {
      revision: inputsRevision,
      records: await loadRecords(tx, campaignId),
      logFiles: filesOf("log"),
      scoreFiles: filesOf("scores"),
      vendorFiles: filesOf("vendor"),
    };
  });
}
