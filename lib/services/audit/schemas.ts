import { z } from "zod";
import { inCampaignSchema } from "@/lib/services/schemas";

export const listAuditEntriesSchema = inCampaignSchema.extend({
  /** Only entries earlier than this position, for the next page. */
  before: z.int32().min(1).optional(),
  limit: z.int().min(1).max(1000).default(200),
});
