import { and, eq, inArray } from "drizzle-orm";
import { campaigns } from "@/db/schema/campaigns";
import { jobs } from "@/db/schema/jobs";
import { ServiceError } from "@/lib/platform/errors";
import { unfinished } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { importJob } from "@/lib/services/imports/import.job";
import { inCampaignSchema, versionSchema } from "@/lib/services/schemas";
import { demoJob } from "./demo.job";
import { isEmpty } from "./save-records";

/** For what a refused folder leaves behind. Nobody sees the campaign again, and its audit trail is kept. */
export const discardCampaign = defineWrite({
  name: "discard-campaign",
  input: inCampaignSchema.extend({ version: versionSchema }),
  permission: "campaign.edit-plan",
  current: ({ tx, input }) => loadCampaign(tx, input.campaignId),
  async run({ tx, input: { campaignId } }) {
    if (!(await isEmpty(tx, campaignId)))
      throw new ServiceError("conflict", "This campaign has records, so it cannot be discarded.");
    const isImporting = and(
      eq(jobs.campaignId, campaignId),
      inArray(jobs.kind, [importJob.name, demoJob.name]),
      unfinished,
    );
    if ((await tx.$count(jobs, isImporting)) > 0)
      throw new ServiceError("conflict", "An import is under way. Cancel it, or wait until it has ended.");
    await tx.update(campaigns).set({ discarded: true }).where(eq(campaigns.id, campaignId));
    return { result: null, audit: { record: { type: "campaign", id: campaignId }, after: { discarded: true } } };
  },
});
