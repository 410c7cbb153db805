import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { and, eq, isNull } from "drizzle-orm";
import { uploads } from "@/db/schema/imports";
import { invalidField } from "@/lib/platform/errors";
import { uploadPath } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
import { loadNameFinder } from "@/lib/services/names/load-names";
import { heldBy } from "./records";
import { startUploadSchema } from "./schemas";

/** `received` is where to go on. Should another file pass for the interrupted one, its hash gives it away. */
export const startUpload = defineWrite({
  name: "start-upload",
  input: startUploadSchema,
  permission: "lab.upload",
  async run({ tx, actor, input }) {
    const { campaignId, name, size, lastModified } = input;
    if (campaignId && (await loadNameFinder(tx, campaignId)).redact(name) !== name)
      throw invalidField(
        "name",
        "The file's name holds a crew member's name, which could never be erased from the history. Rename it",
      );
    if (lastModified !== undefined) {
      const [interrupted] = await tx
        .select({ uploadId: uploads.id, received: uploads.received })
        .from(uploads)
        .where(
          and(
            heldBy({ campaignId, sender: actor }),
            eq(uploads.createdBy, actor.id),
            eq(uploads.name, name),
            eq(uploads.size, size),
            eq(uploads.lastModified, lastModified),
            isNull(uploads.jobId),
          ),
        );
      if (interrupted) return { result: interrupted, audit: null };
    }
    const uploadId = randomUUID();
    await tx.insert(uploads).values({ ...input, id: uploadId, createdBy: actor.id });
    await writeFile(uploadPath(uploadId), "");
    return { result: { uploadId, received: 0 }, audit: null };
  },
});
