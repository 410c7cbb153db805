import { ServiceError } from "@/lib/platform/errors";
import { defineWrite } from "@/lib/platform/service";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadCampaign } from "./records";
import { setStage } from "./set-stage";

export const startPilot = defineWrite({
  name: "start-pilot",
  input: inCampaignSchema,
  permission: "campaign.edit-plan",
  async run({ tx, actor, input: { campaignId } }) {
    const { frozenAt, piloted } = await loadCampaign(tx, campaignId);
    if (frozenAt) throw new ServiceError("conflict", "Collection has begun, so it is too late for a pilot.");
    return { result: null, audit: piloted ? null : await setStage(tx, campaignId, actor, { piloted: true }) };
  },
});
