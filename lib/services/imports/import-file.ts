import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { refuseAnyName, refuseWholeName } from "@/lib/services/names/keep-out-of-history";
import { discardUpload, receivedFile } from "@/lib/services/uploads/records";
import { loadOpenImports } from "./open-imports";
import { closeRefusal, startReading } from "./records";
import { importFileSchema } from "./schemas";

/** Starts the job that reads a finished upload. The job writes the audit entry, if the file is accepted. */
export const importFile = defineWrite({
  name: "import-file",
  input: importFileSchema,
  permission: "campaign.import",
  async run({ tx, actor, input: { kind, options, preview, supplier, sdkVersion, ...upload } }) {
    const { campaignId } = upload;
    const file = await receivedFile(tx, upload);
    if (preview && kind === "folder") throw invalidField("preview", "A folder is imported without a preview");
    if (supplier || sdkVersion) await refuseAnyName(tx, campaignId, `${supplier}\n${sdkVersion}`);
    await refuseWholeName(tx, campaignId, "options", JSON.stringify(options));
    // A corrected file settles the refusal of its namesake. A question may be about another device's file.
    for (const open of await loadOpenImports(tx, campaignId, actor)) {
      if (open.fileName !== file.name || open.state !== "failed" || open.failure?.question) continue;
      await closeRefusal(tx, open.id);
      if (open.uploadId !== file.uploadId) await discardUpload(tx, open.uploadId);
    }
    const step = preview ? "preview" : "import";
    const result = await startReading(
      { tx, campaignId, actor },
      { ...file, kind, options, step, supplier, sdkVersion },
    );
    return { result: { ...result, uploadId: file.uploadId }, audit: null };
  },
});
