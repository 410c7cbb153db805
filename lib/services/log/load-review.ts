import type { Database } from "@/db/types";
import type { LogRow } from "@/lib/formats/attempt";
import { derived } from "@/lib/platform/remember";
import type { Campaign } from "@/lib/protocol/campaign";
import { type LogReview, reviewLog } from "@/lib/protocol/counting/review-log";
import { loadDossiers } from "@/lib/services/dossiers/load-dossiers";
import { loadLog } from "@/lib/services/dossiers/load-own-campaign";
import type { Dossier } from "@/lib/services/dossiers/read-dossiers";
import { type CommonRecords, loadCommonRecords, recordsOf } from "@/lib/services/evaluations/load-records";

export interface Reviewed {
  campaign: Campaign;
  review: LogReview;
}

const reviewOf = derived((common: CommonRecords) =>
  derived((log: LogRow[]) =>
    derived((dossiers: Dossier[]): Reviewed => {
      const campaign = { ...common, ...recordsOf(dossiers), log };
      // Frozen here, and so no deeper, since that would take as long as the review.
      return Object.freeze({ campaign, review: reviewLog(campaign) });
    }),
  ),
);

/** The whole log as `evaluate` would count it now. */
export async function loadReview(db: Database, campaignId: string): Promise<Reviewed> {
  const [common, log] = [await loadCommonRecords(db, campaignId), await loadLog(db, campaignId)];
  return reviewOf(common)(log)(await loadDossiers(db, campaignId));
}
