import { eq } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import type { JobKind } from "@/lib/platform/jobs/job";
import { runTask } from "@/lib/services/run-task";
import { loadInputs } from "./load-inputs";

export const evaluateJob: JobKind = {
  name: "evaluate",
  async run({ db, campaignId, signal, onProgress, commit }) {
    const inputs = await loadInputs(db, campaignId);
    const evaluation = await runTask("evaluateInputs", inputs, { signal, onProgress });
    await commit(async (tx) => {
      await tx
        .update(evaluations)
        .set({ evaluation, evaluatedRevision: inputs.revision, evaluatedAt: new Date() })
        .where(eq(evaluations.campaignId, campaignId));
      return null;
    });
  },
};
