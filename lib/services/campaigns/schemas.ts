import { z } from "zod";
import { planSchema } from "@/lib/protocol/plan";
import { inCampaignSchema, reasonSchema, versionSchema } from "@/lib/services/schemas";

export const createCampaignSchema = z.object({ plan: planSchema });

export const updatePlanSchema = inCampaignSchema.extend({
  version: versionSchema,
  plan: planSchema,
  reason: reasonSchema.optional(),
});
