import { z } from "zod";
import { jobSchema } from "@/lib/services/jobs/schemas";
import { idSchema, inCampaignSchema, reasonSchema, versionSchema } from "@/lib/services/schemas";

/** `answer` is the value of one of the question's choices. */
export const answerImportQuestionSchema = jobSchema.extend({ answer: z.union([z.string().max(200), z.number()]) });

export const withdrawImportSchema = inCampaignSchema.extend({
  importId: idSchema,
  version: versionSchema,
  reason: reasonSchema,
});
