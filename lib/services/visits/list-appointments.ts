import { eq, gt, inArray } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { loadVisits, memberIdOf } from "./records";
import { ofSubjectSchema } from "./schemas";

/** What goes on a person's slip. It leaves the lab, so it holds nothing of the campaign, the product or the unit. */
export const listAppointments = defineRead({
  name: "list-appointments",
  input: ofSubjectSchema,
  permission: "campaign.book",
  async run({ db, input: { campaignId, subject } }) {
    const visits = await loadVisits(
      db,
      campaignId,
      eq(sessions.memberId, await memberIdOf(db, campaignId, subject)),
      inArray(sessions.state, ["booked", "checked-in"]),
      gt(sessions.endsAt, new Date()),
    );
    return {
      timeZone: (await loadCampaign(db, campaignId)).plan.timeZone,
      appointments: visits.map(({ startsAt, endsAt, station }) => ({ startsAt, endsAt, station })),
    };
  },
});
