import { defineWrite } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { inputsChanged } from "./inputs-changed";
import { loadEvaluation } from "./records";

/** Tries again after an evaluation failed or was cancelled. At any other time it does nothing. */
export const refreshEvaluation = defineWrite({
  name: "refresh-evaluation",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ tx, actor, input: { campaignId } }) {
    const { job } = await loadEvaluation(tx, campaignId);
    if (job.state === "failed" || job.state === "cancelled") await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: null };
  },
});
