import { and, eq } from "drizzle-orm";
import { exclusions } from "@/db/schema/findings";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseNameOf } from "@/lib/services/names/keep-out-of-history";
import { restoreTransactionSchema } from "./schemas";

/** Puts an excluded transaction back. */
export const restoreTransaction = defineWrite({
  name: "restore-transaction",
  input: restoreTransactionSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, exclusionId: id, reason } }) {
    const [row] = await tx
      .delete(exclusions)
      .where(and(eq(exclusions.id, id), eq(exclusions.campaignId, campaignId)))
      .returning();
    const { subject, instance, transaction } = found(row, "The exclusion");
    await refuseNameOf(tx, campaignId, subject, reason);
    await inputsChanged(tx, campaignId, actor);
    const before = { subject, instance, transaction };
    return { result: null, audit: { record: { type: "exclusion", id }, before, reason } };
  },
});
