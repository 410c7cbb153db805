import { eq } from "drizzle-orm";
import { sessions } from "@/db/schema/sessions";
import { defineWrite } from "@/lib/platform/service";
import { cancelSessionSchema } from "@/lib/services/calendar/schemas";
import { refuseReasonNaming } from "./claim-slot";
import { loadUnbegun } from "./load-unbegun";
import { changeSessions } from "./session-changes";

export const cancelSession = defineWrite({
  name: "cancel-session",
  input: cancelSessionSchema,
  permission: "campaign.book",
  current: loadUnbegun,
  async run({ tx, input: { campaignId, reason } }, { id, memberId }) {
    await refuseReasonNaming(tx, campaignId, memberId, reason);
    const [change] = await changeSessions(tx, eq(sessions.id, id), { state: "cancelled" });
    return { result: null, audit: { ...change!, reason } };
  },
});
