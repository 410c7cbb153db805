import { invalidField } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { loadRoster } from "@/lib/services/crew/records";
import { refuseWholeName } from "@/lib/services/names/keep-out-of-history";
import { receivedFile } from "@/lib/services/uploads/records";
import { loadWaiting, readAgain } from "./records";
import { rereadImportSchema } from "./schemas";

/** Previews a waiting file again: with a mapping, as a bare list, or with codes matched. */
export const rereadImport = defineWrite({
  name: "reread-import",
  input: rereadImportSchema,
  permission: "campaign.import",
  async run({ tx, actor, input: { campaignId, uploadId, subjectsFile, options: given } }) {
    const { job, payload } = await loadWaiting(tx, { campaignId, uploadId });
    if (payload.kind === "folder") throw invalidField("uploadId", "A folder is read as it is");
    await refuseWholeName(tx, campaignId, "options", JSON.stringify(given));
    const roster = new Set((await loadRoster(tx, campaignId)).map(({ member }) => member.subject));
    const isWrong = ([code, match]: [string, string]): boolean =>
      payload.kind === "crew" || roster.has(code) || !roster.has(match);
    if (Object.entries(given.matches ?? {}).some(isWrong))
      throw invalidField("options.matches", "Only a code that the roster lacks can be matched, with one that it has");

    // A new layout replaces all that was said of the old one.
    const isRemapped = Boolean(given.mapping ?? given.listOf);
    const { mapping, listOf, matches, ...answers } = payload.options;
    const options = {
      ...(isRemapped ? answers : payload.options),
      ...given,
      ...(subjectsFile && { subjectsFile: await receivedFile(tx, { ...subjectsFile, campaignId }) }),
    };
    const mappingName = isRemapped ? undefined : payload.mappingName;
    const next = { ...payload, step: "preview" as const, options, mappingName };
    return { result: await readAgain({ tx, campaignId, actor }, job.id, next), audit: null };
  },
});
