import { z } from "zod";
import { fileOptionsSchema } from "@/lib/formats/file-options";
import { mappingSchema } from "@/lib/formats/mapping";
import { FILE_KINDS } from "@/lib/formats/target-columns";
import { textSchema } from "@/lib/formats/text-schema";
import { inputFileSchema } from "@/lib/protocol/particulars";
import { codeSchema, reasonSchema } from "@/lib/protocol/text";
import { jobSchema } from "@/lib/services/jobs/schemas";
import { idSchema, inCampaignSchema, versionSchema } from "@/lib/services/schemas";
import { finishedUploadSchema, uploadSchema } from "@/lib/services/uploads/schemas";

const { kind, supplier, sdkVersion } = inputFileSchema.shape;

export const optionsSchema = fileOptionsSchema.extend({ listOf: z.enum(["mated", "non-mated"]).optional() });

export const importFileSchema = finishedUploadSchema.extend({
  kind,
  options: optionsSchema.default({}),
  /** Stops at a preview, for `commit-import` or `discard-import` to settle. */
  preview: z.boolean().default(false),
  supplier,
  sdkVersion,
});

export const commitImportSchema = uploadSchema.extend({
  /** Of the preview that the user saw. */
  jobId: idSchema,
  supplier,
  sdkVersion,
});

export const rereadImportSchema = uploadSchema.extend({
  /** They replace earlier options of the same name. */
  options: optionsSchema.extend({ matches: z.record(codeSchema, codeSchema).optional() }),
  /** A table of whose each template is. */
  subjectsFile: finishedUploadSchema.optional(),
});

export const getFileColumnsSchema = uploadSchema.extend({ headerless: z.boolean().optional() });

export const saveMappingSchema = z.object({
  name: textSchema.trim().min(1, "Give the mapping a name").max(100),
  kind: z.enum(FILE_KINDS),
  /** From `get-file-columns`. */
  headerKey: z.hash("sha256"),
  mapping: mappingSchema,
});

export const mappingIdSchema = z.object({ mappingId: idSchema });

export const importSchema = inCampaignSchema.extend({ importId: idSchema });

/** `answer` is the value of one of the question's choices. */
export const answerImportQuestionSchema = jobSchema.extend({ answer: z.union([z.string().max(200), z.number()]) });

export const setImportSourceSchema = importSchema.extend({ version: versionSchema, supplier, sdkVersion });

export const withdrawImportSchema = importSchema.extend({
  version: versionSchema,
  reason: reasonSchema,
});
