import { eq } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { defineWrite } from "@/lib/platform/service";
import { loadCampaign } from "./records";
import { archiveCampaignSchema } from "./schemas";

/** It is no input of the evaluation and keeps the version, so results, a submitted report and open forms all stand. */
export const archiveCampaign = defineWrite({
  name: "archive-campaign",
  input: archiveCampaignSchema,
  permission: "campaign.edit-plan",
  async run({ tx, input: { campaignId, archived } }) {
    if ((await loadCampaign(tx, campaignId)).archived === archived) return { result: null, audit: null };
    await tx.update(campaigns).set({ archived, version: campaigns.version }).where(eq(campaigns.id, campaignId));
    return {
      result: null,
      audit: { record: { type: "campaign", id: campaignId }, before: { archived: !archived }, after: { archived } },
    };
  },
});
