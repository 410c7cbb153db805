import { readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Database } from "@/db/types";
import type { Progress, Source } from "@/lib/formats/source";
import { type SealedFile, sealFile, uploadPath } from "@/lib/platform/file-store";
import type { JobContext } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import type { Outlook } from "@/lib/protocol/import-preview";
import type { CampaignInputs } from "@/lib/services/evaluations/campaign-inputs";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { runTask } from "@/lib/services/run-task";
import { checkUpload, linkFile, previewFolder, type ReceivedFile } from "@/lib/services/uploads/records";
import type { ImportKind, Reading } from "./import-kind";
import type { ImportPayload } from "./import.job";
import { IMPORT_KINDS } from "./kinds";
import { refuseNamedFile } from "./named-evidence";
import type { Trial } from "./try-import.task";

const [TABLE, NOTES] = ["table", "staged"];

/** A file that has been read, and has changed nothing yet. */
export interface Staged {
  read: Reading;
  table: SealedFile;
  /** The reading holds while `basis` stays the same, and the trial while `revision` does. */
  basis: string;
  revision: number;
  /** Null for an import in one step. */
  tried: { trial: Trial; outlook: Outlook } | null;
}

/** What the preview left, if it was read on this basis. */
async function previewed(uploadId: string, basis: string, tablePath: string): Promise<Staged | null> {
  const folder = previewFolder(uploadId);
  const staged: Staged | null = await readFile(join(folder, NOTES)).then(deserialize, () => null);
  if (staged?.basis !== basis) return null;
  await linkFile(join(folder, TABLE), tablePath);
  return { ...staged, table: { ...staged.table, path: tablePath } };
}

async function sourceOf(db: Database, file: ReceivedFile): Promise<Source> {
  const path = uploadPath(file.uploadId);
  await checkUpload(db, file, path);
  return { path, name: file.name };
}

async function storedEvaluation(
  { db, campaignId }: JobContext<ImportPayload>,
  { revision }: CampaignInputs,
): Promise<Trial["evaluation"]> {
  const { stale, inputsRevision, evaluation } = await loadEvaluation(db, campaignId);
  return stale || inputsRevision !== revision ? null : evaluation;
}

/** Reads the file and tries it on the campaign. A commit repeats only what a change since the preview has outdated. */
export async function stageFile(context: JobContext<ImportPayload>, path: string, scratch: string): Promise<Staged> {
  const { db, campaignId, actor, payload, signal, onProgress } = context;
  const { uploadId, kind, name, sha256, options, step } = payload;
  const steps: ImportKind = IMPORT_KINDS[kind];
  const inputs = await loadInputs(db, campaignId);
  const { revision } = inputs;
  const basis = `${platform().build} ${steps.restsOn?.(inputs) ?? revision}`;
  const tablePath = join(scratch, TABLE);
  const kept = step === "commit" ? await previewed(uploadId, basis, tablePath) : null;
  const share = step === "import" ? 1 : 0.7;
  const control = (from: number, to: number): { signal: AbortSignal; onProgress: Progress } => ({
    signal,
    onProgress: (fraction) => onProgress(from + fraction * (to - from)),
  });

  async function readAnew(): Promise<Reading> {
    const { matches = {}, subjectsFile, ...given } = options;
    const subjects = subjectsFile && (await runTask("readSubjects", await sourceOf(db, subjectsFile), { signal }));
    const request = { source: { path, name }, tablePath, options: { subjects, ...given }, inputs };
    const read = await steps.read(request, control(0, share));
    if (kind !== "crew" && kind !== "folder") await refuseNamedFile(db, campaignId, kind, { name, path: tablePath });
    if (Object.keys(matches).length === 0) return read;
    return { ...read, people: await runTask("applyMatches", { kind, tablePath, matches }, { signal }) };
  }
  const read = kept?.read ?? (await readAnew());
  const sealing = kept?.table ?? sealFile(tablePath);

  async function tryFile(): Promise<Staged["tried"]> {
    const outlook = await steps.foresee!({ tx: db, campaignId, actor }, read);
    if (kept?.revision === revision) return { outlook, trial: kept.tried!.trial };
    const file = { id: uploadId, name, sha256, rows: read.rows, path: tablePath };
    const counts = kind !== "crew" && kind !== "vendor" && !outlook.pilot;
    const before = await storedEvaluation(context, inputs);
    return { outlook, trial: await runTask("tryImport", { kind, file, inputs, counts, before }, control(share, 1)) };
  }
  const [table, tried] = await Promise.all([sealing, step === "import" ? null : tryFile()]);
  return { read, table, basis, revision, tried };
}

/** Turns the scratch folder into the upload's preview folder. */
export async function keepStaged(uploadId: string, staged: Staged, scratch: string): Promise<void> {
  await writeFile(join(scratch, NOTES), serialize(staged));
  await rm(previewFolder(uploadId), { recursive: true, force: true });
  await rename(scratch, previewFolder(uploadId));
}
