import { defineRead } from "@/lib/platform/service";
import { previewScheduleSchema } from "@/lib/services/calendar/schemas";
import { draftSchedule } from "./draft-schedule";

/** Books nothing. Its `from` and `digest` go to `commitSchedule`. */
export const previewSchedule = defineRead({
  name: "preview-schedule",
  input: previewScheduleSchema,
  permission: "campaign.book",
  async run({ db, input }) {
    const { from, digest, bookings, unfit, released } = await draftSchedule(db, input);
    return { from, digest, bookings, unfit, released: released.length };
  },
});
