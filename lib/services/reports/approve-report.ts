import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { checkOwnPassword } from "@/lib/platform/auth/passwords";
import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { publicSigningKey } from "@/lib/platform/signing-key";
import { localDate } from "@/lib/protocol/local-date";
import type { Issue } from "@/lib/protocol/particulars";
import { refuseNamedEvidence } from "@/lib/services/imports/named-evidence";
import { loadLabSettings } from "@/lib/services/lab/records";
import { checkApprover } from "./check-approver";
import { startIssue } from "./issue.job";
import { refuseIncomplete } from "./list-missing";
import { loadDraft } from "./load-draft";
import { decide, loadIssued, loadSubmission } from "./records";
import { approveReportSchema } from "./schemas";
import { takeNumber } from "./take-number";
import { whyVoid } from "./void-submission";

export const approveReport = defineWrite({
  name: "approve-report",
  input: approveReportSchema,
  permission: "campaign.approve-report",
  prepare: ({ actor, input }) => checkOwnPassword(actor, input.password),
  async run({ tx, actor, input, prepared: requirePassword }) {
    const { campaignId } = input;
    const submission = await loadSubmission(tx, input, "in-review");
    await requirePassword(tx, "password");

    // From here on the lab's details stand still, and no other campaign takes a number.
    await lockChain(tx, LAB_CHAIN);
    const { allowSelfApproval, reportPrefix } = await loadLabSettings(tx);
    const draft = await loadDraft(tx, campaignId);
    const { synthetic, plan } = draft.inputs.records;
    const { selfApproved, handovers } = await checkApprover(tx, actor, submission, {
      allowSelfApproval,
      timeZone: plan.timeZone,
    });
    const change = whyVoid(submission, draft);
    if (change) throw new ServiceError("conflict", `Submission ${submission.round} is void. ${change}`);
    refuseIncomplete(draft);
    await refuseNamedEvidence(tx, campaignId, draft.inputs);

    const [replaced] = await loadIssued(tx, campaignId);
    const { length, head } = await lockChain(tx, campaignId);
    const number = await takeNumber(tx, campaignId, { synthetic, prefix: reportPrefix });
    const issue: Issue = {
      number,
      revision: (replaced?.revision ?? 0) + 1,
      authors: submission.authors.map(({ name }) => name),
      approver: actor.name,
      selfApproved,
      handovers,
      replaces: replaced
        ? {
            number: replaced.issue.number === number ? undefined : replaced.issue.number,
            revision: replaced.revision,
            date: replaced.date,
            reason: submission.correction!,
          }
        : null,
      keyFingerprint: (await publicSigningKey()).fingerprint,
      audit: { length, head },
    };
    const audit = await decide(tx, submission, "approved", actor);
    const approval = {
      submissionId: submission.id,
      sha256: submission.sha256,
      issue,
      date: localDate(Date.now(), plan.timeZone),
    };
    const { revision } = issue;
    return {
      result: { number, revision, jobId: await startIssue(tx, campaignId, actor, approval) },
      audit: { ...audit, after: { ...audit.after, number, revision, selfApproved } },
    };
  },
});
