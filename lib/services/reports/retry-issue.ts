import { defineWrite } from "@/lib/platform/service";
import { type Approval, startIssue } from "./issue.job";
import { loadStoppedJob, loadSubmission, submissionRecord } from "./records";
import { submissionSchema } from "./schemas";

/** It decides nothing, so any member may ask for it. */
export const retryIssue = defineWrite({
  name: "retry-issue",
  input: submissionSchema,
  permission: "campaign.export-report",
  async run({ tx, actor, input }) {
    const submission = await loadSubmission(tx, input, "approved");
    const { payload } = await loadStoppedJob(tx, submission);
    const jobId = await startIssue(tx, input.campaignId, actor, payload as Approval);
    return { result: { jobId }, audit: { record: submissionRecord(submission) } };
  },
});
