import { z } from "zod";
import { fileOptionsSchema } from "@/lib/formats/file-options";
import { enqueue } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { receivedFile } from "@/lib/services/uploads/records";
import { finishedUploadSchema } from "@/lib/services/uploads/schemas";
import { importJob } from "./import.job";
import { IMPORT_KINDS, type ImportKindName } from "./kinds";
import { closeRefusal, loadOpenImports } from "./records";

/** Starts the job that reads a finished upload. The job writes the audit entry, if the file is accepted. */
export const importFile = defineWrite({
  name: "import-file",
  input: finishedUploadSchema.extend({
    kind: z.enum(Object.keys(IMPORT_KINDS) as ImportKindName[]),
    options: fileOptionsSchema.default({}),
  }),
  permission: "campaign.import",
  async run({ tx, actor, input: { kind, options, ...upload } }) {
    const { campaignId } = upload;
    const file = await receivedFile(tx, upload);
    // A corrected file settles the refusal of its namesake. A question may be about another device's file.
    for (const { id, fileName, failure } of await loadOpenImports(tx, campaignId))
      if (fileName === file.name && failure && !failure.question) await closeRefusal(tx, id);
    const jobId = await enqueue(tx, importJob, { campaignId, actor, payload: { ...file, kind, options } });
    return { result: { jobId }, audit: null };
  },
});
