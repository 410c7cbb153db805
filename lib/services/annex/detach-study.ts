import { found } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { annexEntry, loadAnnex, saveAnnex } from "./records";
import { detachStudySchema } from "./schemas";

export const detachStudy = defineWrite({
  name: "detach-study",
  input: detachStudySchema,
  permission: "campaign.write-report",
  current: ({ tx, input }) => loadAnnex(tx, input.campaignId),
  async run({ tx, input: { campaignId } }, before) {
    const entry = annexEntry(found(before.annex ?? undefined, "The annex"));
    const version = before.version + 1;
    await saveAnnex(tx, campaignId, { annex: null, version });
    return { result: { version }, audit: { record: { type: "annex", id: campaignId }, before: entry } };
  },
});
