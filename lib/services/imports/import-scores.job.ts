import { join } from "node:path";
import { imports } from "@/db/schema/imports";
import { isInputError } from "@/lib/formats/input-error";
import type { FileOptions } from "@/lib/formats/file-options";
import { appendAudit } from "@/lib/platform/audit";
import { sealFile, storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import type { JobContext, JobKind } from "@/lib/platform/jobs/job";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { runTask } from "@/lib/services/run-task";
import { copyUpload, discardUpload, type ReceivedFile } from "@/lib/services/uploads/records";

export interface ImportPayload extends ReceivedFile {
  options: FileOptions;
}

/** The result of a finished import job. A duplicate names the earlier import, and has changed nothing. */
export interface ImportResult {
  importId: string;
  duplicate: boolean;
}

/** The campaign's inputs changed between the check of a file and its commit. */
class Overtaken extends Error {}

async function importFile(context: JobContext<ImportPayload>, scratch: string): Promise<void> {
  const { db, campaignId, actor, payload, signal, commit } = context;
  const { name, size, sha256, options } = payload;
  const original = await copyUpload(payload, scratch);
  const { revision, scoreFiles } = await loadInputs(db, campaignId);

  const commitIfCurrent: typeof commit = (write) =>
    commit(async (tx) => {
      if ((await loadEvaluation(tx, campaignId)).inputsRevision !== revision) throw new Overtaken();
      return write(tx);
    });

  const earlier = scoreFiles.find((file) => file.sha256 === sha256);
  if (earlier) return commitIfCurrent(async (): Promise<ImportResult> => ({ importId: earlier.id, duplicate: true }));

  const tablePath = join(scratch, "table");
  const { layout, rows, people } = await runTask(
    "readScoreFile",
    { source: { path: original.path, name }, tablePath, options },
    { signal, onProgress: (fraction) => context.onProgress(0.9 * fraction) },
  );
  await runTask("checkScoreTables", [...scoreFiles, { path: tablePath, name }], { signal });
  const table = await sealFile(tablePath);

  await commitIfCurrent(async (tx): Promise<ImportResult> => {
    const after = { name, size, sha256, options, layout, rows, people };
    const [row] = await tx
      .insert(imports)
      .values({ ...after, kind: "scores", campaignId, tableSha256: table.sha256, createdBy: actor.id })
      .returning({ id: imports.id });
    await inputsChanged(tx, campaignId, actor);
    await appendAudit(tx, campaignId, actor, "import-score-file", { record: { type: "import", id: row!.id }, after });
    await storeFiles(original, table);
    return { importId: row!.id, duplicate: false };
  });
}

export const importScoresJob: JobKind<ImportPayload> = {
  name: "import-scores",
  async run(context) {
    try {
      await withScratchFolder((scratch) => importFile(context, scratch));
    } catch (error) {
      // Two files that contradict each other must not both get in by arriving together.
      if (error instanceof Overtaken) return importScoresJob.run(context);
      if (isInputError(error) && !error.refusal.question) await discardUpload(context.db, context.payload.uploadId);
      throw error;
    }
    await discardUpload(context.db, context.payload.uploadId);
  },
};
