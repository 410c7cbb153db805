import { eq } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import type { Database } from "@/db/types";
import type { Actor } from "@/lib/platform/permissions";
import { enqueue, type JobKind } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import { runTask } from "@/lib/services/run-task";
import { loadInputs } from "./load-inputs";
import { loadEvaluation } from "./records";

/** Edits never stop it, so a busy campaign still gets results. If there were any, it asks for a successor. */
export const evaluateJob: JobKind = {
  name: "evaluate",
  async run(context) {
    const { db, campaignId, actor, signal, onProgress, commit } = context;
    const inputs = await loadInputs(db, campaignId);
    const overtaken = async (from: Database): Promise<boolean> =>
      (await loadEvaluation(from, campaignId)).inputsRevision !== inputs.revision;
    try {
      const evaluation = await runTask("evaluateInputs", inputs, { signal, onProgress });
      await commit(async (tx) => {
        await tx
          .update(evaluations)
          .set({ evaluation, evaluatedRevision: inputs.revision, evaluatedAt: new Date(), build: platform().build })
          .where(eq(evaluations.campaignId, campaignId));
        if (await overtaken(tx)) await startEvaluation(tx, campaignId, actor);
        return null;
      });
    } catch (error) {
      // An edit may have removed the cause.
      if (!signal.aborted && (await overtaken(db))) return evaluateJob.run(context);
      throw error;
    }
  },
};

/** Call it under the campaign's lock, when no evaluation is under way. */
export async function startEvaluation(tx: Database, campaignId: string, actor: Actor): Promise<void> {
  const jobId = await enqueue(tx, evaluateJob, { campaignId, actor, payload: {} });
  await tx
    .insert(evaluations)
    .values({ campaignId, jobId })
    .onConflictDoUpdate({ target: evaluations.campaignId, set: { jobId } });
}
