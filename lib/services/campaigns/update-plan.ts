import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { defineWrite } from "@/lib/platform/service";
import { amendedFields } from "@/lib/protocol/amendment";
import { withoutInapplicable } from "@/lib/protocol/plan-fields";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { amendIfFrozen } from "./amend";
import { planChange } from "./plan-change";
import { loadCampaign } from "./records";
import { updatePlanSchema } from "./schemas";

/** Replaces the whole plan, with its ToE and conditions. They share one version, so no form can undo another's edit. */
export const updatePlan = defineWrite({
  name: "update-plan",
  input: updatePlanSchema,
  permission: "campaign.edit-plan",
  current: ({ tx, input }) => loadCampaign(tx, input.campaignId),
  async run({ tx, actor, input }, before) {
    const { campaignId, reason } = input;
    const plan = withoutInapplicable(input.plan);
    if (isDeepStrictEqual(plan, before.plan)) return { result: { version: before.version }, audit: null };
    await amendIfFrozen(tx, actor, input, amendedFields(before.plan, plan));
    await tx.update(campaigns).set({ plan }).where(eq(campaigns.id, campaignId));
    await inputsChanged(tx, campaignId, actor);
    return {
      result: { version: before.version + 1 },
      audit: { ...planChange(campaignId, before.plan, plan), reason },
    };
  },
});
