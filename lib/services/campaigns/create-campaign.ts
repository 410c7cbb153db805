import { randomUUID } from "node:crypto";
import { campaigns, members } from "@/db/schema/campaigns";
import { defineWrite } from "@/lib/platform/service";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { createCampaignSchema } from "./schemas";

export const createCampaign = defineWrite({
  name: "create-campaign",
  input: createCampaignSchema,
  permission: "lab.create-campaign",
  async run({ tx, actor, input: { plan } }) {
    const campaignId = randomUUID();
    await tx.insert(campaigns).values({ id: campaignId, plan });
    await tx.insert(members).values({ campaignId, userId: actor.id });
    await inputsChanged(tx, campaignId, actor);
    return { result: { campaignId }, audit: { campaignId, record: { type: "campaign", id: campaignId }, after: plan } };
  },
});
