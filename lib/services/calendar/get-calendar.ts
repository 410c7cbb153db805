import { defineRead } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadCalendar, loadStations } from "./records";

export const getCalendar = defineRead({
  name: "get-calendar",
  input: inCampaignSchema,
  permission: "campaign.read",
  run: async ({ db, input: { campaignId } }) => ({
    ...(await loadCalendar(db, campaignId)),
    stations: await loadStations(db, campaignId),
  }),
});
