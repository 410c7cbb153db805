import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { uploads } from "@/db/schema/imports";
import { uploadPath } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
import { startUploadSchema } from "./schemas";

export const startUpload = defineWrite({
  name: "start-upload",
  input: startUploadSchema,
  permission: "campaign.import",
  async run({ tx, actor, input }) {
    const uploadId = randomUUID();
    await tx.insert(uploads).values({ ...input, id: uploadId, createdBy: actor.id });
    await writeFile(uploadPath(uploadId), "");
    return { result: { uploadId }, audit: null };
  },
});
