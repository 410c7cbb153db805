import { defineRead } from "@/lib/platform/service";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";
import { logQuerySchema } from "./schemas";

/** Made from the present inputs, so it is never stale. */
export const listTransactions = defineRead({
  name: "list-transactions",
  input: inCampaignSchema.extend(logQuerySchema.shape),
  permission: "campaign.read",
  run: async ({ db, input: { campaignId, ...query } }) =>
    runTask("queryLog", { inputs: await loadInputs(db, campaignId), query }),
});
