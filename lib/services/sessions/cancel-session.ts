import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { cancelSessionSchema } from "@/lib/services/calendar/schemas";
import { refuseReasonNaming } from "./claim-slot";
import { loadUnbegun } from "./load-unbegun";

export const cancelSession = defineWrite({
  name: "cancel-session",
  input: cancelSessionSchema,
  permission: "campaign.book",
  current: loadUnbegun,
  async run({ tx, input: { campaignId, reason } }, { id, memberId, subject, kind, startsAt }) {
    await refuseReasonNaming(tx, campaignId, memberId, reason);
    await tx.update(sessions).set({ state: "cancelled" }).where(eq(sessions.id, id));
    const before = { name: subject, kind, start: startsAt.toISOString() };
    return { result: null, audit: { record: { type: "session", id }, before, reason: reason || undefined } };
  },
});
