import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadInputs } from "./load-inputs";
import { questionSchema, targetsIn } from "./schemas";

/** What another threshold, or other target FMRs, would give on the present inputs. It writes nothing. */
export const exploreThreshold = defineRead({
  name: "explore-threshold",
  input: inCampaignSchema.extend(questionSchema.shape),
  permission: "campaign.read",
  run: async ({ db, input: { campaignId, threshold, targets } }) =>
    runTask("exploreInputs", {
      inputs: await loadInputs(db, campaignId),
      question: { threshold, targets: targetsIn(targets) },
    }),
});
