import { existsSync, openAsBlob } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { uploadPath, withScratchFolder } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { downloadName } from "@/lib/services/download-name";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";

export const exportFolder = defineRead({
  name: "export-folder",
  input: inCampaignSchema,
  permission: "campaign.export-report",
  async run({ db, input }): Promise<File> {
    const inputs = await loadInputs(db, input.campaignId);
    // It can be too large for memory, so each revision's is kept in the temporary area until that is swept.
    const path = uploadPath(`folder-${input.campaignId}-${inputs.revision}`);
    if (!existsSync(path)) {
      await withScratchFolder(async (scratch) => {
        await runTask("writeFolderZip", { inputs, path: join(scratch, "zip") });
        // Of two exports at once, the second must not replace the file that the first is sending.
        if (!existsSync(path)) await rename(join(scratch, "zip"), path);
      });
    }
    return new File([await openAsBlob(path)], downloadName(inputs.records.plan.name, "campaign.zip"), {
      type: "application/zip",
    });
  },
});
