import { defineWrite } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { startEvaluation } from "./evaluate.job";
import { loadEvaluation } from "./records";

/** Tries again after an evaluation failed or was cancelled. At any other time it does nothing. */
export const refreshEvaluation = defineWrite({
  name: "refresh-evaluation",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ tx, actor, input: { campaignId } }) {
    const { job } = await loadEvaluation(tx, campaignId);
    if (job.state === "failed" || job.state === "cancelled") await startEvaluation(tx, campaignId, actor);
    return { result: null, audit: null };
  },
});
