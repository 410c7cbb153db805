import { defineWrite } from "@/lib/platform/service";
import { loadJob } from "@/lib/services/jobs/records";
import { jobSchema } from "@/lib/services/jobs/schemas";
import { discardUpload } from "@/lib/services/uploads/records";
import { importJob, type ImportPayload } from "./import.job";
import { closeRefusal } from "./records";

/** Gives up on a file that was refused or raised a question. On any other job it does nothing. */
export const dismissRefusal = defineWrite({
  name: "dismiss-refusal",
  input: jobSchema,
  permission: "campaign.import",
  async run({ tx, input }) {
    const { job, payload } = await loadJob(tx, input);
    if (job.kind === importJob.name && job.state === "failed") {
      await closeRefusal(tx, job.id);
      await discardUpload(tx, (payload as ImportPayload).uploadId);
    }
    return { result: null, audit: null };
  },
});
