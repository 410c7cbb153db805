import { z } from "zod";
import { DiskFile } from "@/lib/formats/disk-file";
import { isInputError } from "@/lib/formats/input-error";
import { ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { largeDownload } from "@/lib/services/large-download";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";

export const exportComparisons = defineRead({
  name: "export-comparisons",
  input: inCampaignSchema.extend({ list: z.enum(["all", "missing"]).default("all") }),
  permission: "campaign.export-report",
  async run({ db, input: { campaignId, list } }): Promise<File> {
    const loaded = await loadInputs(db, campaignId);
    const inputs = list === "all" ? { ...loaded, scoreFiles: [] } : loaded;
    const csv = await largeDownload(`comparisons-${campaignId}-${inputs.revision}-${list}`, (path) =>
      runTask("writeHarnessList", { inputs, path }),
    ).catch((error: unknown) => {
      throw isInputError(error) ? new ServiceError("conflict", error.message) : error;
    });
    return DiskFile.open(csv, downloadName(inputs.records.plan.name, `${list}-comparisons.csv`), "text/csv");
  },
});
