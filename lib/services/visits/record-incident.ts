import { and, eq } from "drizzle-orm";
import { deviceUnits } from "@/db/schema/plans";
import { incidents } from "@/db/schema/visits";
import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { Day } from "@/lib/protocol/scheduling/day";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { recordIncidentSchema } from "./schemas";

/** For a device unit or the lab. An incident that concerns a person goes to `recordObservation`. */
export const recordIncident = defineWrite({
  name: "record-incident",
  input: recordIncidentSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, serial, at, note } }) {
    if (serial !== null) {
      const units = await tx.$count(
        deviceUnits,
        and(eq(deviceUnits.campaignId, campaignId), eq(deviceUnits.serial, serial)),
      );
      if (units === 0) throw invalidField("serial", "The campaign has no such device unit");
    }
    await refuseAnyName(tx, campaignId, note);
    const { timeZone } = (await loadCampaign(tx, campaignId)).plan;
    const [date, clock] = at.split("T") as [string, string];
    const after = { serial, note, at: new Date(Day.on(date, timeZone).instant(clock)) };
    const [row] = await tx
      .insert(incidents)
      .values({ ...after, campaignId, by: actor.name })
      .returning({ id: incidents.id });
    return { result: { incidentId: row!.id }, audit: { record: { type: "incident", id: row!.id }, after } };
  },
});
