import { eq } from "drizzle-orm";
import { incentives } from "@/db/schema/visits";
import { defineWrite } from "@/lib/platform/service";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { loadIncentive } from "./records";
import { correctIncentiveSchema } from "./schemas";

/** The payment keeps its day, on which the money left the till. */
export const correctIncentive = defineWrite({
  name: "correct-incentive",
  input: correctIncentiveSchema,
  permission: "campaign.run-sessions",
  current: loadIncentive,
  async run({ tx, input: { campaignId, sessionId: id, amount, currency, reason } }, { subject, ...was }) {
    await refuseNameOf(tx, campaignId, subject, reason);
    await tx.update(incentives).set({ amount, currency }).where(eq(incentives.sessionId, id));
    const before = { subject, amount: was.amount, currency: was.currency };
    return {
      result: { version: was.version + 1 },
      audit: { record: { type: "incentive", id }, before, after: { subject, amount, currency }, reason },
    };
  },
});
