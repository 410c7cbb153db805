import { eq } from "drizzle-orm";
import { jobs } from "@/db/schema/jobs";
import { studyRuns } from "@/db/schema/studies";
import { defineWrite } from "@/lib/platform/service";
import { jobsOfRun, loadManagedStudy, loadRun, studyRecord } from "./records";
import { runSchema } from "./schemas";

export const removeStudyMatcher = defineWrite({
  name: "remove-study-matcher",
  input: runSchema,
  permission: "study.run",
  async run({ tx, actor, input }) {
    const { id, name, results } = await loadRun(tx, input);
    if (results) await loadManagedStudy(tx, actor, input.studyId);
    await tx.delete(jobs).where(jobsOfRun(input));
    await tx.delete(studyRuns).where(eq(studyRuns.id, id));
    const before = { matcher: name, finished: results !== null };
    return { result: null, audit: { record: studyRecord(input.studyId), before } };
  },
});
