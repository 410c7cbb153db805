import { eq } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { cancel } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { jobsOfRun, loadRun, studyRecord } from "./records";
import { runSchema } from "./schemas";

/** Stops one matcher, or without `runId` everything. Finished shards are kept. */
export const cancelStudy = defineWrite({
  name: "cancel-study",
  input: runSchema.partial({ runId: true }),
  permission: "study.run",
  async run({ tx, input: { studyId, runId } }) {
    const matcher = runId ? (await loadRun(tx, { studyId, runId })).name : "all";
    const cancelled = await cancel(tx, runId ? jobsOfRun({ studyId, runId }) : eq(jobs.studyId, studyId));
    return { result: { cancelled }, audit: cancelled ? { record: studyRecord(studyId), after: { matcher } } : null };
  },
});
