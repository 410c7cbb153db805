import { z } from "zod";
import { textSchema } from "@/lib/formats/text-schema";
import { inputFileSchema } from "@/lib/protocol/particulars";
import { idSchema, inCampaignSchema } from "@/lib/services/schemas";

export const CHUNK_BYTES = 4 * 2 ** 20;
const MAX_UPLOAD_GIB = 32;

/** Without a campaign, an upload is its sender's alone. */
const anywhere = inCampaignSchema.partial();

export const startUploadSchema = anywhere.extend({
  name: textSchema.trim().min(1).max(255),
  size: z
    .int()
    .min(1, "The file is empty")
    .max(MAX_UPLOAD_GIB * 2 ** 30, `A file may hold at most ${MAX_UPLOAD_GIB} GiB`),
  kind: inputFileSchema.shape.kind.optional(),
  /** The file's own time. With it, an interrupted upload of the same file goes on where it stopped. */
  lastModified: z.int().optional(),
});

export const uploadSchema = inCampaignSchema.extend({ uploadId: idSchema });

export const uploadChunkSchema = anywhere.extend({
  uploadId: idSchema,
  offset: z.int().min(0),
  bytes: z.instanceof(Uint8Array).refine((bytes) => bytes.length <= CHUNK_BYTES, "This part is too large"),
});

/** An upload, and the hash that its sender computed. */
export const finishedUploadSchema = uploadSchema.extend({ sha256: z.string().regex(/^[0-9a-f]{64}$/) });

export const ownUploadSchema = finishedUploadSchema.omit({ campaignId: true });
