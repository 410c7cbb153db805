import { calendars } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { loadCalendar } from "./records";
import { updateCalendarSchema } from "./schemas";

/** Sessions that are booked stay as they are. The calendar offers to rebook those that no longer fit. */
export const updateCalendar = defineWrite({
  name: "update-calendar",
  input: updateCalendarSchema,
  permission: "campaign.manage-calendar",
  current: ({ tx, input }) => loadCalendar(tx, input.campaignId),
  async run({ tx, input: { campaignId, calendar } }, before) {
    const version = before.version + 1;
    await tx
      .insert(calendars)
      .values({ campaignId, calendar })
      .onConflictDoUpdate({ target: calendars.campaignId, set: { calendar, version } });
    return {
      result: { version },
      audit: { record: { type: "calendar", id: campaignId }, before: before.calendar, after: calendar },
    };
  },
});
