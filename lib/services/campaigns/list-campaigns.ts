import { desc, eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { evaluations } from "@/db/schema/evaluations";
import { visibleTo } from "@/lib/platform/authorise";
import { defineRead } from "@/lib/platform/service";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { standingViolations } from "@/lib/report/standing";
import { evaluationColumns } from "@/lib/services/evaluations/records";
import { loadReportState, type ReportState } from "@/lib/services/reports/get-report-state";
import { noInputSchema } from "@/lib/services/schemas";
import { toCampaign, type Campaign } from "./records";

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
    const rows = await db
      .select({ campaign: campaigns, ...evaluationColumns() })
      .from(campaigns)
      .innerJoin(evaluations, eq(evaluations.campaignId, campaigns.id))
      .where(visibleTo(actor))
      .orderBy(desc(campaigns.createdAt));
    const reports = await Promise.all(rows.map(({ campaign }) => loadReportState(db, campaign.id)));
    return rows.map(({ campaign, evaluation, stale }, at) => ({
      ...toCampaign(campaign),
      evaluation: evaluation && {
        far: evaluation.far,
        frr: evaluation.frr,
        violations: standingViolations(evaluation.findings).length,
      },
      stale,
      report: reports[at]!,
    }));
  },
});
