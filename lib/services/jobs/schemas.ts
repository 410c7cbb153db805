import { idSchema, inCampaignSchema } from "@/lib/services/schemas";

export const jobSchema = inCampaignSchema.extend({ jobId: idSchema });
