import { defineWrite } from "@/lib/platform/service";
import { loadManagedStudy, loadRun, studyRecord } from "./records";
import { removeRun } from "./runs";
import { runSchema } from "./schemas";

export const removeStudyMatcher = defineWrite({
  name: "remove-study-matcher",
  input: runSchema,
  permission: "study.run",
  async run({ tx, actor, input }) {
    const { name, results } = await loadRun(tx, input);
    if (results) await loadManagedStudy(tx, actor, input.studyId);
    await removeRun(tx, input);
    const before = { matcher: name, finished: results !== null };
    return { result: null, audit: { record: studyRecord(input.studyId), before } };
  },
});
