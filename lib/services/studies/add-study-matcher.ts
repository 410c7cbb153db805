import { defineWrite } from "@/lib/platform/service";
import { loadStudy, studyRecord } from "./records";
import { startMatcher } from "./runs";
import { addStudyMatcherSchema } from "./schemas";

export const addStudyMatcher = defineWrite({
  name: "add-study-matcher",
  input: addStudyMatcherSchema,
  permission: "study.run",
  async run({ tx, actor, input: { studyId, matcherId } }) {
    const matcher = await startMatcher(tx, actor, await loadStudy(tx, studyId), matcherId, "matcherId");
    return { result: null, audit: { record: studyRecord(studyId), after: { matcher } } };
  },
});
