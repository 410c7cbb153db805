import { enqueue } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { receivedFile } from "@/lib/services/uploads/records";
import { importScoresJob } from "./import-scores.job";
import { importScoreFileSchema } from "./schemas";

/** Starts the job that reads a finished upload. The job writes the audit entry, if the file is accepted. */
export const importScoreFile = defineWrite({
  name: "import-score-file",
  input: importScoreFileSchema,
  permission: "campaign.import",
  async run({ tx, actor, input }) {
    const payload = { ...(await receivedFile(tx, input)), options: input.options };
    const jobId = await enqueue(tx, importScoresJob, { campaignId: input.campaignId, actor, payload });
    return { result: { jobId }, audit: null };
  },
});
