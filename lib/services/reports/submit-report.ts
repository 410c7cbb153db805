import { submissions } from "@/db/schema/reports";
import { invalidField, ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { refuseNamedEvidence } from "@/lib/services/imports/named-evidence";
import { refuseNames } from "@/lib/services/names/keep-out-of-report";
import { refuseIncomplete } from "./list-missing";
import { loadAuthors } from "./load-authors";
import { freshReport, loadDraft } from "./load-draft";
import { loadIssued, loadLastSubmission, submissionRecord } from "./records";
import { submitReportSchema } from "./schemas";
import { storeSnapshot } from "./snapshot";
import { voidIfChanged } from "./void-submission";

export const submitReport = defineWrite({
  name: "submit-report",
  input: submitReportSchema,
  permission: "campaign.write-report",
  async run({ tx, actor, input }) {
    const { campaignId } = input;
    await voidIfChanged(tx, campaignId);
    const last = await loadLastSubmission(tx, campaignId);
    if (last?.state === "in-review") throw new ServiceError("conflict", "The report is in review already.");
    if (last?.state === "approved") throw new ServiceError("conflict", "An approved report is yet to be issued.");

    const draft = await loadDraft(tx, campaignId);
    refuseIncomplete(draft);
    await refuseNamedEvidence(tx, campaignId, draft.inputs);
    const [replaced] = await loadIssued(tx, campaignId);
    if (replaced && !input.correction) throw invalidField("correction", "Say why the issued report is to be replaced");
    const correction = replaced ? input.correction : null;
    await refuseNames(tx, input, { correction });

    const submitted = {
      round: (last?.round ?? 0) + 1,
      state: "in-review" as const,
      sha256: await storeSnapshot({ ...draft.inputs, report: freshReport(draft) }),
      inputsRevision: draft.inputs.revision,
    };
    const [row] = await tx
      .insert(submissions)
      .values({
        ...submitted,
        campaignId,
        correction,
        parts: draft.digests(),
        narrativeVersion: draft.narrativeVersion,
        authors: await loadAuthors(tx, campaignId, actor),
        submittedBy: actor.name,
        // Taken under the lock, so that it closes every posted log in the snapshot and none of those is ever superseded.
        submittedAt: new Date(),
      })
      .returning();
    return {
      result: { submissionId: row!.id },
      audit: { record: submissionRecord(row!), after: submitted, reason: correction ?? undefined },
    };
  },
});
