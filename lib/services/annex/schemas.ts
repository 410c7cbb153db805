import { z } from "zod";
import { MOST_ANNEX_MATCHERS } from "@/lib/protocol/study-annex";
import { idSchema, inCampaignSchema } from "@/lib/services/schemas";

export const detachStudySchema = inCampaignSchema.extend({
  /** Of the annex, and 0 where there has never been one. */
  version: z.int().min(0),
});

export const attachStudySchema = detachStudySchema.extend({
  studyId: idSchema,
  /** The matchers that go in. */
  runIds: z
    .array(idSchema)
    .min(1, "Choose at least one matcher")
    .max(MOST_ANNEX_MATCHERS, `Choose at most ${MOST_ANNEX_MATCHERS} matchers`),
});
