import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { eq } from "drizzle-orm";
import { uploads } from "@/db/schema/imports";
import { ServiceError } from "@/lib/platform/errors";
import { uploadPath } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
import { loadUpload } from "./records";
import { uploadChunkSchema } from "./schemas";

/** Parts come in order. Sending one again is harmless, so a dropped connection can be retried. */
export const uploadChunk = defineWrite({
  name: "upload-chunk",
  input: uploadChunkSchema,
  permission: "lab.upload",
  async run({ tx, actor, input: { offset, bytes, ...input } }) {
    const upload = await loadUpload(tx, { ...input, sender: actor });
    const end = offset + bytes.length;
    if (offset > upload.received)
      throw new ServiceError("conflict", `The next part begins at byte ${upload.received}.`);
    if (end > upload.size) throw new ServiceError("invalid", `${upload.name} is longer than was announced.`);

    // Bytes that have arrived never change, because the stored original is this very file.
    const fresh = bytes.subarray(upload.received - offset);
    await pipeline([fresh], createWriteStream(uploadPath(upload.id), { flags: "r+", start: upload.received }));
    const received = Math.max(upload.received, end);
    await tx.update(uploads).set({ received }).where(eq(uploads.id, upload.id));
    return { result: { received }, audit: null };
  },
});
