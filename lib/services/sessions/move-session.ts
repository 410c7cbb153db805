import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { moveSessionSchema } from "@/lib/services/calendar/schemas";
import { columnsOf, withoutClash } from "./bookings";
import { claimSlot, JUST_TAKEN } from "./claim-slot";
import { loadUnbegun } from "./load-unbegun";

/** An override belongs to the slot that it was given for, and a check-in to its day. Neither moves with the session. */
export const moveSession = defineWrite({
  name: "move-session",
  input: moveSessionSchema,
  permission: "campaign.book",
  current: loadUnbegun,
  async run({ tx, actor, input }, { id, subject, kind, startsAt, serial }) {
    const { booking, override, described } = await claimSlot(tx, actor, { ...input, subject, kind });
    await withoutClash(
      tx
        .update(sessions)
        .set({ ...columnsOf(booking), state: "booked", ...override })
        .where(eq(sessions.id, id)),
      JUST_TAKEN,
    );
    const before = { name: subject, kind, start: startsAt.toISOString(), unit: serial };
    return {
      result: { version: input.version + 1 },
      audit: {
        record: { type: "session", id },
        before,
        after: described,
        reason: override.overrideReason ?? undefined,
      },
    };
  },
});
