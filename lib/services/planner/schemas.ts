import { assumptionsSchema } from "@/lib/protocol/planner/assumptions";
import { inCampaignSchema } from "@/lib/services/schemas";

export const planCrewSchema = inCampaignSchema.extend({ assumptions: assumptionsSchema });
