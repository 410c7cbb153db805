import { z } from "zod";
import { inCampaignSchema } from "@/lib/services/schemas";

export const memberSchema = inCampaignSchema.extend({ userId: z.uuid("Choose a user") });
