import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadCampaign } from "./records";

export const getCampaign = defineRead({
  name: "get-campaign",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: ({ db, input }) => loadCampaign(db, input.campaignId),
});
