import { defineWrite } from "@/lib/platform/service";
import { decide, loadStoppedJob, loadSubmission } from "./records";
import { submissionSchema } from "./schemas";

/** Also the way out of an approval whose files cannot be made. The campaign keeps its number. */
export const withdrawSubmission = defineWrite({
  name: "withdraw-submission",
  input: submissionSchema,
  permission: "campaign.write-report",
  async run({ tx, actor, input }) {
    const submission = await loadSubmission(tx, input, "in-review", "approved");
    if (submission.state === "approved") await loadStoppedJob(tx, submission);
    return { result: null, audit: await decide(tx, submission, "withdrawn", actor) };
  },
});
