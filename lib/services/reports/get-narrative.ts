import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadNarrative } from "./load-particulars";

export const getNarrative = defineRead({
  name: "get-narrative",
  input: inCampaignSchema,
  permission: "campaign.write-report",
  run: ({ db, input }) => loadNarrative(db, input.campaignId),
});
