import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineRead } from "@/lib/platform/service";
import { calendarFile } from "./calendar-file";
import { loadVisits, memberIdOf } from "./records";
import { ofSubjectSchema } from "./schemas";

/** It leaves the lab, so it holds nothing of the campaign, the product or the unit. */
export const exportSubjectCalendar = defineRead({
  name: "export-subject-calendar",
  input: ofSubjectSchema,
  permission: "campaign.book",
  async run({ db, input: { campaignId, subject } }): Promise<File> {
    const visits = await loadVisits(db, campaignId, eq(sessions.memberId, await memberIdOf(db, campaignId, subject)));
    return calendarFile(subject, visits, () => ({ summary: "Lab visit", description: `Your code is ${subject}.` }));
  },
});
