import { and, eq, isNull } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import { storedPath } from "@/lib/platform/file-store";
import type { Plan } from "@/lib/protocol/plan";
import { loadCampaign } from "@/lib/services/campaigns/records";
import type { TableFile } from "@/lib/services/imports/score-tables";
import { loadEvaluation } from "./records";

/** Everything that `evaluate` reads, as plain data. A write that changes any of it calls `inputsChanged`. */
export interface CampaignInputs {
  revision: number;
  campaign: { plan: Plan };
  scoreFiles: (TableFile & { id: string; sha256: string; rows: number })[];
}

/** Reads one snapshot, so that the revision is that of the records. */
export function loadInputs(db: Database, campaignId: string): Promise<CampaignInputs> {
  return db.transaction(
    async (tx) => {
      const { inputsRevision } = await loadEvaluation(tx, campaignId);
      const { plan } = await loadCampaign(tx, campaignId);
      const live = await tx
        .select()
        .from(imports)
        .where(and(eq(imports.campaignId, campaignId), isNull(imports.withdrawnAt)))
        .orderBy(imports.createdAt, imports.id);
      return {
        revision: inputsRevision,
        campaign: { plan },
        scoreFiles: live.map(({ id, name, sha256, rows, tableSha256 }) => ({
          id,
          name,
          sha256,
          rows,
          path: storedPath(tableSha256),
        })),
      };
    },
    { isolationLevel: "repeatable read", accessMode: "read only" },
  );
}
