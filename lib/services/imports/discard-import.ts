import { cancel } from "@/lib/platform/jobs/job";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadJob } from "@/lib/services/jobs/records";
import { discardUpload, loadUpload } from "@/lib/services/uploads/records";
import { uploadSchema } from "@/lib/services/uploads/schemas";
import type { ImportPayload } from "./import.job";
import { describeLook } from "./keep-preview";
import { closeRefusal } from "./records";

/** Gives up on a file at any point before it is in. */
export const discardImport = defineWrite({
  name: "discard-import",
  input: uploadSchema,
  permission: "campaign.import",
  async run({ tx, input }) {
    const { id, name, jobId, preview } = await loadUpload(tx, input);
    const read = jobId ? await loadJob(tx, { campaignId: input.campaignId, jobId }) : null;
    if (read) {
      if ("importId" in Object(read.job.result)) throw new ServiceError("conflict", `${name} is already imported.`);
      await cancel(tx, read.job.id);
      await closeRefusal(tx, read.job.id);
    }
    await discardUpload(tx, id);
    return { result: null, audit: preview && describeLook(read!.payload as ImportPayload, preview) };
  },
});
