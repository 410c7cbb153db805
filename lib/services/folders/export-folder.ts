import { createHash } from "node:crypto";
import { existsSync, openAsBlob } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { uploadPath, withScratchFolder } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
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
    // It can be too large for memory, so each state's is kept in the temporary area until that is swept.
    const digest = createHash("sha256").update(JSON.stringify(particulars)).digest("hex");
    const path = uploadPath(`folder-${campaignId}-${inputs.revision}-${digest}`);
    if (!existsSync(path)) {
      await withScratchFolder(async (scratch) => {
        await runTask("writeFolderZip", { inputs, particulars, path: join(scratch, "zip") });
        // Of two exports at once, the second must not replace the file that the first is sending.
        if (!existsSync(path)) await rename(join(scratch, "zip"), path);
      });
    }
    return new File([await openAsBlob(path)], downloadName(inputs.records.plan.name, "campaign.zip"), {
      type: "application/zip",
    });
  },
});
