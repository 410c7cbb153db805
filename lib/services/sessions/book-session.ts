import { randomUUID } from "node:crypto";
import { sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { bookSessionSchema } from "@/lib/services/calendar/schemas";
import { columnsOf, withoutClash } from "./bookings";
import { claimSlot, JUST_TAKEN } from "./claim-slot";
import { describeSession } from "./session-changes";

export const bookSession = defineWrite({
  name: "book-session",
  input: bookSessionSchema,
  permission: "campaign.book",
  async run({ tx, actor, input }) {
    const { booking, member, override } = await claimSlot(tx, actor, input);
    const id = randomUUID();
    await withoutClash(
      tx.insert(sessions).values({ id, campaignId: input.campaignId, ...member, ...columnsOf(booking), ...override }),
      JUST_TAKEN,
    );
    const after = { ...(await describeSession(tx, id)), setAside: override.setAside };
    return {
      result: { sessionId: id },
      audit: { record: { type: "session", id }, after, reason: override.overrideReason ?? undefined },
    };
  },
});
