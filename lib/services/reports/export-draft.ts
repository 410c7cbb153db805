import { inSnapshot } from "@/db/snapshot";
import { defineRead } from "@/lib/platform/service";
import { REPORT_FORMATS } from "@/lib/report/formats";
import { downloadName } from "@/lib/services/download-name";
import { runTask } from "@/lib/services/run-task";
import { freshReport, loadDraft } from "./load-draft";
import { loadSubmission } from "./records";
import { exportDraftSchema } from "./schemas";
import { readSnapshot } from "./snapshot";

export const exportDraft = defineRead({
  name: "export-draft",
  input: exportDraftSchema,
  permission: "campaign.export-report",
  async run({ db, input: { campaignId, format, submissionId } }): Promise<File> {
    const submission =
      submissionId && (await loadSubmission(db, { campaignId, submissionId }, "in-review", "approved"));
    const input = submission
      ? (await readSnapshot(submission.sha256)).report
      : freshReport(await inSnapshot(db, (tx) => loadDraft(tx, campaignId)));

    const { fileName, mediaType } = REPORT_FORMATS[format];
    const name = downloadName(
      `${input.plan.name} ${submission ? `submission ${submission.round}` : "draft"}`,
      fileName,
    );
    return new File([new Uint8Array(await runTask("renderReport", { format, input }))], name, { type: mediaType });
  },
});
