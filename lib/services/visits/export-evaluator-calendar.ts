import { and, eq, inArray } from "drizzle-orm";
import { campaignStations, sessions } from "@/db/schema/sessions";
import { ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { calendarFile } from "./calendar-file";
import { loadVisits } from "./records";
import { ofEvaluatorSchema } from "./schemas";

/** The sessions at the stations that an evaluator has in this campaign. */
export const exportEvaluatorCalendar = defineRead({
  name: "export-evaluator-calendar",
  input: ofEvaluatorSchema,
  permission: "campaign.book",
  async run({ db, input: { campaignId, evaluatorId } }): Promise<File> {
    const { name } = (await loadCampaign(db, campaignId)).plan;
    const own = await db
      .select()
      .from(campaignStations)
      .where(and(eq(campaignStations.campaignId, campaignId), eq(campaignStations.evaluatorId, evaluatorId)));
    if (own.length === 0) throw new ServiceError("not-found", "This evaluator has no station in the campaign.");
    const stationIds = own.map(({ stationId }) => stationId);
    const visits = await loadVisits(db, campaignId, inArray(sessions.stationId, stationIds));
    return calendarFile(name, visits, ({ subject, kind, serial }) => ({
      summary: `${subject}, ${kind} visit`,
      description: `${name}\nUnit ${serial}`,
    }));
  },
});
