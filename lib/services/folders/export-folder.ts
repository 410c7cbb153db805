import { hash } from "node:crypto";
import { inSnapshot } from "@/db/snapshot";
import { DiskFile } from "@/lib/formats/disk-file";
import { ServiceError } from "@/lib/platform/errors";
import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { refuseNamedEvidence } from "@/lib/services/imports/named-evidence";
import { largeDownload } from "@/lib/services/large-download";
import { loadNameFinder } from "@/lib/services/names/load-names";
import { redactNames } from "@/lib/services/names/redact-names";
import { loadParticulars } from "@/lib/services/reports/load-particulars";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";

/** They join the records, so a mark in place of one would change the figures. */
const IDS = ["subject", "serial", "device"];

export const exportFolder = defineRead({
  name: "export-folder",
  input: inCampaignSchema,
  permission: "campaign.export-report",
  async run({ db, input: { campaignId } }): Promise<File> {
    const { stored, finder, described } = await inSnapshot(db, async (tx) => ({
      stored: await loadInputs(tx, campaignId),
      described: await loadParticulars(tx, campaignId),
      finder: await loadNameFinder(tx, campaignId),
    }));
    const { redacted, paths } = redactNames({ records: stored.records, particulars: described }, finder);
    if (paths.some((path) => IDS.includes(path.at(-1)!)))
      throw new ServiceError(
        "conflict",
        "A subject's code or a unit's serial number is a crew member's name. Change it.",
      );
    await refuseNamedEvidence(db, campaignId, stored);
    const { records, particulars } = redacted;
    const inputs = { ...stored, records };
    const digest = hash("sha256", JSON.stringify(redacted));
    const zip = await largeDownload(`folder-${campaignId}-${inputs.revision}-${digest}`, (path) =>
      runTask("writeFolderZip", { inputs, particulars, path }),
    );
    return DiskFile.open(zip, downloadName(inputs.records.plan.name, "campaign.zip"), "application/zip");
  },
});
