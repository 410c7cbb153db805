import { eq } from "drizzle-orm";
import { incentives } from "@/db/schema/visits";
import { defineWrite } from "@/lib/platform/service";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { loadIncentive } from "./records";
import { removeIncentiveSchema } from "./schemas";

/** For a payment recorded against the wrong session, which is then unpaid again. */
export const removeIncentive = defineWrite({
  name: "remove-incentive",
  input: removeIncentiveSchema,
  permission: "campaign.run-sessions",
  current: loadIncentive,
  async run({ tx, input: { campaignId, sessionId: id, reason } }, { subject, amount, currency }) {
    await refuseNameOf(tx, campaignId, subject, reason);
    await tx.delete(incentives).where(eq(incentives.sessionId, id));
    return {
      result: null,
      audit: { record: { type: "incentive", id }, before: { subject, amount, currency }, reason },
    };
  },
});
