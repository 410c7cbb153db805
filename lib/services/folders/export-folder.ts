import { createHash } from "node:crypto";
import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { largeDownload } from "@/lib/services/large-download";
import { inSnapshot } from "@/lib/services/reports/load-draft";
import { loadParticulars } from "@/lib/services/reports/load-particulars";
import { loadNameFinder, redactNames } from "@/lib/services/reports/names";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";

export const exportFolder = defineRead({
  name: "export-folder",
  input: inCampaignSchema,
  permission: "campaign.export-report",
  async run({ db, input: { campaignId } }): Promise<File> {
    const { inputs, particulars } = await inSnapshot(db, async (tx) => ({
      inputs: await loadInputs(tx, campaignId),
      particulars: redactNames(await loadParticulars(tx, campaignId), await loadNameFinder(tx, campaignId)).redacted,
    }));
    const digest = createHash("sha256").update(JSON.stringify(particulars)).digest("hex");
    const zip = await largeDownload(`folder-${campaignId}-${inputs.revision}-${digest}`, (path) =>
      runTask("writeFolderZip", { inputs, particulars, path }),
    );
    return new File([zip], downloadName(inputs.records.plan.name, "campaign.zip"), {
      type: "application/zip",
    });
  },
});
