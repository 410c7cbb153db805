import { z } from "zod";
import { inCampaignSchema, versionSchema } from "@/lib/services/schemas";

export const memberSchema = inCampaignSchema.extend({ userId: z.uuid("Choose a user") });

export const confirmHandoverSchema = memberSchema.extend({ version: versionSchema });
