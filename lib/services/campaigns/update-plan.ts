import { isDeepStrictEqual } from "node:util";
import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadCampaign } from "./records";
import { updatePlanSchema } from "./schemas";

export const updatePlan = defineWrite({
  name: "update-plan",
  input: updatePlanSchema,
  permission: "campaign.edit-plan",
  current: ({ tx, input }) => loadCampaign(tx, input.campaignId),
  async run({ tx, actor, input: { campaignId, plan, reason } }, before) {
    if (isDeepStrictEqual(plan, before.plan)) return { result: { version: before.version }, audit: null };
    await tx.update(campaigns).set({ plan }).where(eq(campaigns.id, campaignId));
    await inputsChanged(tx, campaignId, actor);
    return {
      result: { version: before.version + 1 },
      audit: { record: { type: "campaign", id: campaignId }, before: before.plan, after: plan, reason },
    };
  },
});
