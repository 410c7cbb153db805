import type { JobView } from "@/lib/platform/jobs/job";
import { defineRead } from "@/lib/platform/service";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { inCampaignSchema } from "@/lib/services/schemas";
import { loadEvaluation } from "./records";

export interface EvaluationView {
  /** Null until the first one is ready. */
  evaluation: Evaluation | null;
  evaluatedAt: Date | null;
  /** The inputs have changed since. */
  stale: boolean;
  /** While stale, the job that refreshes it: under way, failed or cancelled. */
  job: JobView | null;
}

export const getEvaluation = defineRead({
  name: "get-evaluation",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, input }): Promise<EvaluationView> {
    const { evaluation, evaluatedAt, stale, job } = await loadEvaluation(db, input.campaignId);
    return { evaluation, evaluatedAt, stale, job: stale ? job : null };
  },
});
