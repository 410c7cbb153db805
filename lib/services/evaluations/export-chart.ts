import { z } from "zod";
import { CHART_FORMATS, chartFile } from "@/lib/charts/chart-file";
import { CHART_NAMES } from "@/lib/charts/curve-charts";
import { found, ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadInputs } from "./load-inputs";
import { loadEvaluation } from "./records";
import { targetsIn, targetsSchema } from "./schemas";

/** A chart of the stored evaluation, or its figures. `targets` replace the usual FMRs. */
export const exportChart = defineRead({
  name: "export-chart",
  input: inCampaignSchema.extend({ chart: z.enum(CHART_NAMES), format: z.enum(CHART_FORMATS), targets: targetsSchema }),
  permission: "campaign.read",
  async run({ db, input: { campaignId, chart, format, targets } }): Promise<File> {
    const inputs = await loadInputs(db, campaignId);
    const { evaluation, stale, inputsRevision } = await loadEvaluation(db, campaignId);
    if (!evaluation || stale || inputsRevision !== inputs.revision)
      throw new ServiceError("conflict", "The results are out of date. Try again when the evaluation has finished.");
    const { plan } = inputs.records;
    const question = { threshold: plan.threshold, targets: targetsIn(targets) };
    const { fnmrAtFmr } =
      question.targets.length > 0 ? await runTask("exploreInputs", { inputs, question }) : evaluation;
    return found(chartFile(chart, format, { ...evaluation, fnmrAtFmr }, plan) ?? undefined, "Data for this chart");
  },
});
