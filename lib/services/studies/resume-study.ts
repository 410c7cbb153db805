import { eq } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { studyRuns } from "@/db/schema/studies";
import { defineWrite } from "@/lib/platform/service";
import { conditionsOf, configuredMatcher } from "./matchers";
import { jobsOfRun, loadRun, loadStudy, refuseAt, studyRecord } from "./records";
import { runViews } from "./run-views";
import { queueRest } from "./runs";
import { resumeStudySchema } from "./schemas";
import { readScoresAgain } from "./vendor-scores.job";

/** Goes on with a cancelled or failed matcher. Under another build or configuration it starts afresh. */
export const resumeStudy = defineWrite({
  name: "resume-study",
  input: resumeStudySchema,
  permission: "study.run",
  async run({ tx, actor, input: { answer, ...ref } }) {
    const { studyId, runId } = ref;
    const run = await loadRun(tx, ref);
    const { state } = (await runViews(tx, [studyId])).find(({ id }) => id === runId)!;
    if (state !== "cancelled" && state !== "failed") return { result: null, audit: null };
    const record = studyRecord(studyId);
    if (!run.matcherId) {
      await readScoresAgain(tx, actor, ref, answer);
      return { result: null, audit: { record, after: { matcher: run.name, answer } } };
    }

    const conditions = await conditionsOf(await configuredMatcher(run.matcherId).catch(refuseAt("runId")));
    if (conditions !== run.conditions) {
      await tx.delete(jobs).where(jobsOfRun(ref));
      await tx.update(studyRuns).set({ conditions }).where(eq(studyRuns.id, runId));
    }
    const shardsKept = await queueRest(tx, actor, await loadStudy(tx, studyId), runId);
    return { result: null, audit: { record, after: { matcher: run.name, shardsKept } } };
  },
});
