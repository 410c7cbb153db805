import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadReview } from "./load-review";
import { queryLog } from "./query-log";
import { logQuerySchema } from "./schemas";

/** Made from the present inputs, so it is never stale. */
export const listTransactions = defineRead({
  name: "list-transactions",
  input: inCampaignSchema.extend(logQuerySchema.shape),
  permission: "campaign.read",
  run: async ({ db, input: { campaignId, ...query } }) => queryLog(await loadReview(db, campaignId), query),
});
