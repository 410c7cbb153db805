import { and, eq } from "drizzle-orm";
import { campaignStations, sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { comingIn, withoutClash } from "@/lib/services/sessions/bookings";
import { changeSessions } from "@/lib/services/sessions/session-changes";
import { checkEquipment, describeStation, loadStation } from "./records";
import { updateStationSchema } from "./schemas";

/** The station's coming sessions take its new unit, unless units hold references and so go with the person. */
export const updateStation = defineWrite({
  name: "update-station",
  input: updateStationSchema,
  permission: "campaign.manage-calendar",
  current: ({ tx, input }) => loadStation(tx, input),
  async run({ tx, input }, before) {
    const { campaignId, stationId, unitId, evaluatorId } = input;
    await checkEquipment(tx, input);
    await tx
      .update(campaignStations)
      .set({ unitId, evaluatorId })
      .where(and(eq(campaignStations.campaignId, campaignId), eq(campaignStations.stationId, stationId)));
    const after = await loadStation(tx, input);
    const { plan } = await loadCampaign(tx, campaignId);
    let also;
    if (after.serial && after.serial !== before.serial && plan.toe.referenceStorage !== "held-on-unit") {
      also = await withoutClash(
        changeSessions(tx, and(comingIn(campaignId), eq(sessions.stationId, stationId)), { serial: after.serial }),
        `${after.serial} is in use during some of this station's sessions. Choose another unit, or move them first.`,
      );
    }
    return {
      result: { version: after.version },
      audit: {
        record: { type: "station", id: stationId },
        before: describeStation(before),
        after: describeStation(after),
        also,
      },
    };
  },
});
