import { and, eq } from "drizzle-orm";
import { pick } from "es-toolkit";
import { rowDecisions } from "@/db/schema/placing";
import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { undoRowDecisionSchema } from "./schemas";

/** Its rows wait again. */
export const undoRowDecision = defineWrite({
  name: "undo-row-decision",
  input: undoRowDecisionSchema,
  permission: "campaign.annotate",
  async run({ tx, actor, input: { campaignId, decisionId: id, reason } }) {
    const [row] = await tx
      .delete(rowDecisions)
      .where(and(eq(rowDecisions.id, id), eq(rowDecisions.campaignId, campaignId)))
      .returning();
    const before = pick(found(row, "The decision"), ["device", "times", "subject", "kind", "instance", "transaction"]);
    await refuseAnyName(tx, campaignId, reason);
    await inputsChanged(tx, campaignId, actor);
    return { result: null, audit: { record: { type: "row-decision", id }, before, reason } };
  },
});
