import { and, eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { plural } from "@/lib/formats/numbers";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { undoScheduleSchema } from "@/lib/services/calendar/schemas";
import { comingIn } from "./bookings";
import { changeSessions } from "./session-changes";

/**
 * Cancels a schedule's coming sessions, so that the next calendar file takes them out of people's calendars. One that
 * someone came to or missed, or whose time is over, stays.
 */
export const undoSchedule = defineWrite({
  name: "undo-schedule",
  input: undoScheduleSchema,
  permission: "campaign.book",
  async run({ tx, input: { campaignId, batchId } }) {
    const also = await changeSessions(tx, and(comingIn(campaignId), eq(sessions.batchId, batchId)), {
      state: "cancelled",
    });
    const removed = also.length;
    if (removed === 0) throw new ServiceError("conflict", "None of that schedule's sessions is still to come.");
    return {
      result: { removed },
      audit: { record: { type: "schedule", id: batchId }, before: { name: plural(removed, "session") }, also },
    };
  },
});
