import { and, ne } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { cancel, enqueue, type JobKind } from "@/lib/platform/jobs/job";
import { runTask } from "@/lib/services/run-task";
import { combineJob } from "./combine.job";
import { matcherOfRun } from "./matchers";
import { jobsOfRun, loadRun, loadStudy, sourceOf, type InStudy } from "./records";

const lane = "background";

/** One call of one matcher. Its result waits in its row, and the last to end asks for them all to be combined. */
export const shardJob: JobKind<{ runId: string; shard: number }, InStudy> = {
  name: "study-shard",
  lane,
  async run({ db, studyId, actor, payload: { runId, shard }, signal, commit }) {
    const run = await loadRun(db, { studyId, runId });
    const matcher = await matcherOfRun(run);
    const source = sourceOf(await loadStudy(db, studyId));
    const result = await runTask("scoreShard", { source, matcher, shard }, { signal, lane });
    // Its program may have been replaced meanwhile.
    await matcherOfRun(run);
    await commit(async (tx) => {
      const left = await tx.$count(jobs, and(jobsOfRun({ studyId, runId }), ne(jobs.state, "done")));
      if (left === 0) await enqueue(tx, combineJob, { studyId, actor, payload: { runId } });
      return result;
    });
  },
  // The matcher's other shards would only meet the same fault, each perhaps at the end of its time limit.
  onFailure: (tx, { studyId, payload: { runId } }) => cancel(tx, jobsOfRun({ studyId, runId })),
};
