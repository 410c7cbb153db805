import { and, eq, sql } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import type { JobKind } from "@/lib/platform/jobs/job";
import { runTask } from "@/lib/services/run-task";
import type { ShardResult } from "@/lib/whitebox/study/reduce-shard";
import { finishRun } from "./finish-run";
import { matcherOfRun } from "./matchers";
import { jobsOfRun, loadRun, loadStudy, sourceOf, type InStudy } from "./records";

const lane = "background";

export const combineJob: JobKind<{ runId: string }, InStudy> = {
  name: "study-combine",
  lane,
  async run({ db, studyId, actor, payload: { runId }, signal, commit }) {
    const run = await loadRun(db, { studyId, runId });
    const { label: matcher } = await matcherOfRun(run);
    const shards = await db
      .select({ result: jobs.result })
      .from(jobs)
      .where(and(jobsOfRun({ studyId, runId }), eq(jobs.state, "done")))
      .orderBy(sql`(${jobs.payload} ->> 'shard')::int`);
    const source = sourceOf(await loadStudy(db, studyId));
    const results = shards.map(({ result }) => result as ShardResult);
    const combined = await runTask("combineShards", { source, run: { matcher, results } }, { signal, lane });
    await commit((tx) => finishRun(tx, actor, run, combined));
  },
};
