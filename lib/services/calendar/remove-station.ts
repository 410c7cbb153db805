import { and, eq } from "drizzle-orm";
import { campaignStations, sessions } from "@/db/schema/sessions";
import { plural } from "@/lib/formats/numbers";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { comingIn } from "@/lib/services/sessions/bookings";
import { describeStation, loadStation } from "./records";
import { removeStationSchema } from "./schemas";

/** Takes the station out of this campaign. Past sessions keep it, and so do other campaigns. */
export const removeStation = defineWrite({
  name: "remove-station",
  input: removeStationSchema,
  permission: "campaign.manage-calendar",
  current: ({ tx, input }) => loadStation(tx, input),
  async run({ tx, input: { campaignId, stationId } }, station) {
    const booked = await tx.$count(sessions, and(comingIn(campaignId), eq(sessions.stationId, stationId)));
    if (booked > 0) {
      throw new ServiceError(
        "conflict",
        `${station.name} has ${plural(booked, "booked session")}. Take its device unit away, and the calendar offers to rebook.`,
      );
    }
    await tx
      .delete(campaignStations)
      .where(and(eq(campaignStations.campaignId, campaignId), eq(campaignStations.stationId, stationId)));
    return { result: null, audit: { record: { type: "station", id: stationId }, before: describeStation(station) } };
  },
});
