import { defineRead } from "@/lib/platform/service";
import { resultsSoFar } from "./load-results";
import { inStudySchema } from "./schemas";

/** Null until a matcher has finished. */
export const getStudyResults = defineRead({
  name: "get-study-results",
  input: inStudySchema,
  permission: "study.read",
  run: ({ db, input }) => resultsSoFar(db, input.studyId),
});
