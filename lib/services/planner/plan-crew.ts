import { remember } from "@/lib/platform/remember";
import { defineRead } from "@/lib/platform/service";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { runTask } from "@/lib/services/run-task";
import { planCrewSchema } from "./schemas";

export const planCrew = defineRead({
  name: "plan-crew",
  input: planCrewSchema,
  permission: "campaign.read",
  async run({ db, input: { campaignId, assumptions } }) {
    const campaign = await loadCampaign(db, campaignId);
    const question = { plan: campaign.plan, assumptions };
    const key = { name: `forecast ${campaignId}`, readStamp: (): string => JSON.stringify(question) };
    return { campaign, ...(await remember(db, key, () => runTask("forecastCrew", question))) };
  },
});
