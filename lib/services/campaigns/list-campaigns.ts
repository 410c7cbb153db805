import { desc } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { visibleTo } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { standingViolations } from "@/lib/report/standing";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { loadReportState, type ReportState } from "@/lib/services/reports/get-report-state";
import { noInputSchema } from "@/lib/services/schemas";
import { type Campaign, toCampaign } from "./records";

export interface CampaignSummary extends Campaign {
  evaluation: (Pick<Evaluation, "far" | "frr"> & { violations: number }) | null;
  stale: boolean;
  report: ReportState;
}

/** Newest first. */
export const listCampaigns = defineRead({
  name: "list-campaigns",
  input: noInputSchema,
  permission: "lab.list-campaigns",
  async run({ db, actor }): Promise<CampaignSummary[]> {
    const rows = await db.select().from(campaigns).where(visibleTo(actor)).orderBy(desc(campaigns.createdAt));
    return Promise.all(
      rows.map(async (row) => {
        const { evaluation, stale } = await loadEvaluation(db, row.id);
        return {
          ...toCampaign(row),
          evaluation: evaluation && {
            far: evaluation.far,
            frr: evaluation.frr,
            violations: standingViolations(evaluation.findings).length,
          },
          stale,
          report: await loadReportState(db, row.id),
        };
      }),
    );
  },
});
