import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { moveSessionSchema } from "@/lib/services/calendar/schemas";
import { columnsOf, withoutClash } from "./bookings";
import { claimSlot, JUST_TAKEN } from "./claim-slot";
import { loadUnbegun } from "./load-unbegun";
import { describeSession } from "./session-changes";

/** An override belongs to the slot that it was given for, and a check-in to its day. Neither moves with the session. */
export const moveSession = defineWrite({
  name: "move-session",
  input: moveSessionSchema,
  permission: "campaign.book",
  current: loadUnbegun,
  async run({ tx, actor, input }, { id, subject, kind }) {
    const before = await describeSession(tx, id);
    const { booking, override } = await claimSlot(tx, actor, { ...input, subject, kind });
    await withoutClash(
      tx
        .update(sessions)
        .set({ ...columnsOf(booking), state: "booked", ...override })
        .where(eq(sessions.id, id)),
      JUST_TAKEN,
    );

    return {
      result: { version: input.version + 1 },
      audit: {
        record: { type: "session", id },
        before,
        after: { ...(await describeSession(tx, id)), setAside: override.setAside },
        reason: override.overrideReason ?? undefined,
      },
    };
  },
});
