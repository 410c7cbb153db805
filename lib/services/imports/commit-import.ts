import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { refuseAnyName } from "@/lib/services/names/keep-out-of-history";
import { loadWaiting, startReading } from "./records";
import { commitImportSchema } from "./schemas";

/** Starts the job that imports a previewed file. The job makes the entry in the history. */
export const commitImport = defineWrite({
  name: "commit-import",
  input: commitImportSchema,
  permission: "campaign.import",
  async run({ tx, actor, input: { campaignId, uploadId, jobId, supplier, sdkVersion } }) {
    const { job, payload, preview } = await loadWaiting(tx, { campaignId, uploadId });
    if (!preview || job.id !== jobId)
      throw new ServiceError("conflict", `${payload.name} has been read again since this preview. Reload to see it.`);
    if (supplier || sdkVersion) await refuseAnyName(tx, campaignId, `${supplier}\n${sdkVersion}`);
    const { options, mappingName } = preview;
    const accepted = { ...payload, step: "commit" as const, options, mappingName, supplier, sdkVersion };
    return { result: await startReading({ tx, campaignId, actor }, accepted), audit: null };
  },
});
