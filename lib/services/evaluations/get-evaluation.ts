import { and, eq } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { lockChain } from "@/lib/platform/audit";
import { type JobView, jobViewColumns, unfinished } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import { defineRead } from "@/lib/platform/service";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { inCampaignSchema } from "@/lib/services/schemas";
import { startEvaluation } from "./evaluate.job";
import { loadEvaluation, type StoredEvaluation } from "./records";

export interface EvaluationView {
  /** Null until this build of the software has made one. */
  evaluation: Evaluation | null;
  evaluatedAt: Date | null;
  /** The inputs have changed since. */
  stale: boolean;
  /** While stale, the job that refreshes it: under way, failed or cancelled. */
  job: JobView | null;
}

/** Stale although its job ended well: another build made it. */
const isLeftOver = ({ stale, job }: StoredEvaluation): boolean => stale && job.state === "done";

export const getEvaluation = defineRead({
  name: "get-evaluation",
  input: inCampaignSchema,
  permission: "campaign.read",
  async run({ db, actor, input: { campaignId } }): Promise<EvaluationView> {
    let stored = await loadEvaluation(db, campaignId);
    // The demo's campaign is evaluated while still empty, and its data follow.
    if (!stored.stale && stored.evaluation?.synthetic && stored.evaluation.rows.log.read === 0) {
      const isLoading = and(eq(jobs.campaignId, campaignId), eq(jobs.kind, "demo"), unfinished);
      const [job] = await db.select(jobViewColumns).from(jobs).where(isLoading);
      stored = job ? { ...stored, stale: true, job } : await loadEvaluation(db, campaignId);
    }
    if (isLeftOver(stored)) {
      stored = await db.transaction(async (tx) => {
        await lockChain(tx, campaignId);
        if (isLeftOver(await loadEvaluation(tx, campaignId))) await startEvaluation(tx, campaignId, actor);
        return loadEvaluation(tx, campaignId);
      });
      platform().queue.wake();
    }
    const { evaluation, evaluatedAt, stale, job } = stored;
    return { evaluation, evaluatedAt, stale, job: stale ? job : null };
  },
});
