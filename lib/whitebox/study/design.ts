import { z } from "zod";
import { formatCount } from "@/lib/formats/numbers";
import { MAX_SEED } from "@/lib/stats/method";
import { levelsSchema, realisticSchema } from "@/lib/whitebox/perturb/perturbation";
import { STUDY_LIMITS } from "./limits";

function count(min: number, max: number): z.ZodNumber {
  const message = `Use a whole number from ${formatCount(min)} to ${formatCount(max)}`;
  return z.number().int(message).min(min, message).max(max, message);
}

/** With its prints and its distortion model, all that decides which templates a study compares. */
export const designSchema = z.strictObject({
  seed: count(0, MAX_SEED),
  realistic: realisticSchema,
  levels: levelsSchema,
  /** Section 2.3, or null to leave it out. */
  uncertainty: z
    .strictObject({ templates: count(...STUDY_LIMITS.templates), draws: count(...STUDY_LIMITS.draws) })
    .nullable(),
  /** Section 2.4 and the score distributions of Figure 6, or null to leave them out. The counts are for each level. */
  accuracy: z
    .strictObject({
      genuine: count(...STUDY_LIMITS.genuine),
      impostor: count(...STUDY_LIMITS.impostor),
      far: z.number().gt(0).lt(1),
    })
    .nullable(),
});
export type Design = z.infer<typeof designSchema>;
export type UncertaintySize = NonNullable<Design["uncertainty"]>;
export type AccuracySize = NonNullable<Design["accuracy"]>;
