import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { idSchema } from "@/lib/services/schemas";
import { ownUploadSchema } from "@/lib/services/uploads/schemas";
import { emailSchema } from "@/lib/services/users/schemas";
import { modelSchema } from "@/lib/whitebox/distortion/model";
import { designSchema } from "@/lib/whitebox/study/design";
import { TEMPLATE_FORMATS } from "@/lib/whitebox/template";

export const MAX_MATCHERS = 8;
export const EXPERIMENTS = ["uncertainty", "accuracy"] as const;

/** What a form holds in place of a file that is on its way, so that no study starts without it. */
export const ARRIVING = "arriving";
const notArriving = z.any().refine((value): boolean => value !== ARRIVING, "Wait until the file has been read");

const nameSchema = textSchema
  .trim()
  .min(1, "Enter a name")
  .max(120)
  .regex(/^[^\p{Cc}]*$/u, "Leave out line breaks and tabs");
const matcherIdSchema = z.string("Choose a matcher").min(1).max(200);

export const planStudySchema = z.object({
  design: designSchema,
  experiments: z
    .array(z.enum(EXPERIMENTS))
    .min(1, "Choose an experiment")
    .max(2)
    .default([...EXPERIMENTS]),
  /** The lab's own ZIP, or null for synthetic prints. */
  prints: notArriving.pipe(ownUploadSchema.nullable()).default(null),
  /** As `read-distortion-model` gives it, or null for ours. */
  model: notArriving.pipe(modelSchema.nullable()).default(null),
});

export const createStudySchema = planStudySchema.extend({
  name: nameSchema,
  /** None, for a study of vendors' scores alone. */
  matcherIds: z.array(matcherIdSchema).max(MAX_MATCHERS),
});

export const previewPerturbationsSchema = planStudySchema.pick({ model: true }).extend({
  ...designSchema.pick({ seed: true, realistic: true, levels: true }).shape,
  /** Of Table 2, from 1, or null for Table 1. */
  level: z.int().min(1).nullable(),
});

export const readDistortionModelSchema = ownUploadSchema.extend({ kind: z.enum(["model", "landmarks"]) });

export const inStudySchema = z.object({ studyId: idSchema });
export const runSchema = inStudySchema.extend({ runId: idSchema });
export const addStudyMatcherSchema = inStudySchema.extend({ matcherId: matcherIdSchema });
export const importStudyScoresSchema = inStudySchema.extend({
  name: nameSchema,
  scores: notArriving.refine((value): boolean => Boolean(value), "Choose a file").pipe(ownUploadSchema),
});
export const prepareVendorSetSchema = inStudySchema.extend({ format: z.enum(TEMPLATE_FORMATS) });
export const resumeStudySchema = runSchema.extend({ answer: z.union([z.string().max(200), z.number()]).optional() });
export const shareStudySchema = inStudySchema.extend({ email: emailSchema });
export const unshareStudySchema = inStudySchema.extend({ userId: idSchema });
export const exportStudySchema = inStudySchema.extend({ format: z.enum(["pdf", "docx", "json"]) });
