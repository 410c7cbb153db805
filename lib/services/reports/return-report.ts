import { defineWrite } from "@/lib/platform/service";
import { refuseKnownNames } from "@/lib/services/names/keep-out-of-report";
import { decide, loadSubmission } from "./records";
import { returnReportSchema } from "./schemas";

export const returnReport = defineWrite({
  name: "return-report",
  input: returnReportSchema,
  permission: "campaign.approve-report",
  async run({ tx, actor, input }) {
    const submission = await loadSubmission(tx, input, "in-review");
    await refuseKnownNames(tx, actor, input, { reason: input.reason });
    return { result: null, audit: await decide(tx, submission, "returned", actor, input.reason) };
  },
});
