import { eq, gt, inArray } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { UNBEGUN } from "@/lib/services/sessions/bookings";
import { loadVisits, memberIdOf } from "./records";
import { ofSubjectSchema } from "./schemas";

/** What goes on one person's slip, or on everyone's. It leaves the lab, so it holds nothing of the campaign, the product or the unit. */
export const listAppointments = defineRead({
  name: "list-appointments",
  input: ofSubjectSchema.partial({ subject: true }),
  permission: "campaign.book",
  async run({ db, input: { campaignId, subject } }) {
    const own = subject ? [eq(sessions.memberId, await memberIdOf(db, campaignId, subject))] : [];
    const visits = await loadVisits(
      db,
      campaignId,
      ...own,
      inArray(sessions.state, UNBEGUN),
      gt(sessions.endsAt, new Date()),
    );
    return {
      timeZone: (await loadCampaign(db, campaignId)).plan.timeZone,
      appointments: visits.map(({ subject, startsAt, endsAt, station }) => ({ subject, startsAt, endsAt, station })),
    };
  },
});
