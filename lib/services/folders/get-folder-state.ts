import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { isEmpty } from "./save-records";

export const getFolderState = defineRead({
  name: "get-folder-state",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: async ({ db, input }) => ({ empty: await isEmpty(db, input.campaignId) }),
});
