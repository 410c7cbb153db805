import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { withScratchFolder } from "@/lib/platform/file-store";
import { enqueue, type JobKind } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import { runTask } from "@/lib/services/run-task";
import { checkUpload, discardUpload, linkUpload, type ReceivedFile } from "@/lib/services/uploads/records";
import type { VendorOptions } from "@/lib/whitebox/vendor/import-scores";
import { finishRun } from "./finish-run";
import { jobsOfRun, loadRun, loadStudy, sourceOf, type InStudy, type RunRef } from "./records";

interface Payload {
  runId: string;
  file: ReceivedFile;
  options: VendorOptions;
}

const lane = "background";

export const vendorScoresJob: JobKind<Payload, InStudy> = {
  name: "study-vendor-scores",
  lane,
  async run({ db, studyId, actor, payload: { runId, file, options }, signal, onProgress, commit }) {
    const run = await loadRun(db, { studyId, runId });
    const source = sourceOf(await loadStudy(db, studyId));
    const results = await withScratchFolder(async (scratch) => {
      const { path } = await linkUpload(file, scratch);
      await checkUpload(db, file, path);
      const matcher = { id: `imported-${run.position}`, name: run.name };
      const input = { source, matcher, scores: { name: file.name, path }, options };
      return runTask("readVendorScores", input, { signal, onProgress, lane });
    });
    await commit((tx) => finishRun(tx, actor, run, results));
    await discardUpload(db, file.uploadId);
  },
};

/** With the answer to the question that stopped it, if one did. */
export async function readScoresAgain(
  tx: Database,
  actor: Actor,
  run: RunRef,
  answer?: string | number,
): Promise<void> {
  const [job] = await tx.delete(jobs).where(jobsOfRun(run)).returning();
  const payload = job!.payload as Payload;
  const question = job!.failure?.question;
  if (question && !question.choices.some(({ value }) => value === answer))
    throw invalidField("answer", "Choose one of the answers");
  const options = { ...payload.options, ...(question && { [question.option]: answer }) };
  await enqueue(tx, vendorScoresJob, { studyId: run.studyId, actor, payload: { ...payload, options } });
}
