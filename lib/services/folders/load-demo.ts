import { enqueue } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { SYNTHETIC_PLAN } from "@/lib/protocol/synthetic/plan";
import { openCampaign } from "@/lib/services/campaigns/open-campaign";
import { noInputSchema } from "@/lib/services/schemas";
import { demoJob } from "./demo.job";

export const loadDemo = defineWrite({
  name: "load-demo",
  input: noInputSchema,
  permission: "lab.create-campaign",
  async run({ tx, actor }) {
    const campaignId = await openCampaign(tx, actor, SYNTHETIC_PLAN, true);
    const jobId = await enqueue(tx, demoJob, { campaignId, actor, payload: {} });
    return {
      result: { campaignId, jobId },
      audit: { chain: campaignId, record: { type: "campaign", id: campaignId }, after: SYNTHETIC_PLAN },
    };
  },
});
