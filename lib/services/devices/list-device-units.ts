import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadUnits } from "./records";

export const listDeviceUnits = defineRead({
  name: "list-device-units",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: ({ db, input }) => loadUnits(db, input.campaignId),
});
