import { ServiceError } from "@/lib/platform/errors";
import { platform } from "@/lib/platform/platform";
import { defineRead } from "@/lib/platform/service";
import { localTime } from "@/lib/protocol/local-date";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";

export const exportPdf = defineRead({
  name: "export-pdf",
  input: inCampaignSchema,
  permission: "campaign.export-report",
  async run({ db, input: { campaignId } }): Promise<File> {
    const { evaluation, stale, inputsRevision } = await loadEvaluation(db, campaignId);
    const { revision, records, logFiles, scoreFiles } = await loadInputs(db, campaignId);
    if (!evaluation || stale || inputsRevision !== revision) {
      throw new ServiceError(
        "conflict",
        "The results are out of date. Export the report once they have been refreshed.",
      );
    }

    const pdf = await runTask("renderReport", {
      plan: records.plan,
      evaluation,
      amendments: records.amendments,
      exclusions: records.exclusions,
      inputs: [...logFiles, ...scoreFiles].map(({ name, sha256, rows }) => ({ name, sha256, rows })),
      softwareVersion: platform().softwareVersion,
      date: localTime(Date.now(), records.plan.timeZone).toPlainDate().toString(),
    });
    return new File([new Uint8Array(pdf)], downloadName(records.plan.name, "report.pdf"), { type: "application/pdf" });
  },
});
