import { and, eq } from "drizzle-orm";
import { campaignStations } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { describeStation, loadStation } from "./records";
import { removeStationSchema } from "./schemas";

/** Takes the station out of this campaign. Its sessions stay, and the calendar offers to rebook the coming ones. */
export const removeStation = defineWrite({
  name: "remove-station",
  input: removeStationSchema,
  permission: "campaign.manage-calendar",
  current: ({ tx, input }) => loadStation(tx, input),
  async run({ tx, input: { campaignId, stationId } }, station) {
    await tx
      .delete(campaignStations)
      .where(and(eq(campaignStations.campaignId, campaignId), eq(campaignStations.stationId, stationId)));
    return { result: null, audit: { record: { type: "station", id: stationId }, before: describeStation(station) } };
  },
});
