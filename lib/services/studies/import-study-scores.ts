import { enqueue } from "@/lib/platform/jobs/job";
import { defineWrite } from "@/lib/platform/service";
import { receivedFile } from "@/lib/services/uploads/records";
import { studyRecord } from "./records";
import { runViews } from "./run-views";
import { addRun, removeRun } from "./runs";
import { importStudyScoresSchema } from "./schemas";
import { vendorScoresJob } from "./vendor-scores.job";

export const importStudyScores = defineWrite({
  name: "import-study-scores",
  input: importStudyScoresSchema,
  permission: "study.run",
  async run({ tx, actor, input: { studyId, name, scores } }) {
    const file = await receivedFile(tx, { ...scores, sender: actor });
    // A corrected file takes the place of one that was refused.
    const refused = (await runViews(tx, [studyId])).find(
      (run) => !run.matcherId && run.name === name && run.state === "failed",
    );
    if (refused) await removeRun(tx, { studyId, runId: refused.id });
    const runId = await addRun(tx, studyId, { name, matcherId: null, conditions: null }, "name");
    await enqueue(tx, vendorScoresJob, { studyId, actor, payload: { runId, file, options: {} } });
    const after = { matcher: name, file: file.name, sha256: file.sha256 };
    return { result: null, audit: { record: studyRecord(studyId), after } };
  },
});
