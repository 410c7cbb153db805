import { fileOptionsSchema } from "@/lib/formats/file-options";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadJob } from "@/lib/services/jobs/records";
import { importJob, type ImportPayload } from "./import.job";
import { readAgain } from "./records";
import { answerImportQuestionSchema } from "./schemas";

/** Reads the same upload again in a new job, with this answer and all earlier ones. */
export const answerImportQuestion = defineWrite({
  name: "answer-import-question",
  input: answerImportQuestionSchema,
  permission: "campaign.import",
  async run({ tx, actor, input: { campaignId, jobId, answer } }) {
    const { job, payload } = await loadJob(tx, { campaignId, jobId });
    const question = job.kind === importJob.name && job.failure?.question;
    if (!question) throw new ServiceError("conflict", "This question has already been answered or dismissed.");
    const choice = question.choices.find(({ value }) => String(value) === String(answer));
    if (!choice) throw invalidField("answer", "Choose one of the answers");

    const asked = payload as ImportPayload;
    const options = { ...asked.options, ...fileOptionsSchema.parse({ [question.option]: choice.value }) };
    const step = asked.step === "import" ? "import" : "preview";
    return { result: await readAgain({ tx, campaignId, actor }, jobId, { ...asked, options, step }), audit: null };
  },
});
