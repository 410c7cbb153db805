import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull, or } from "drizzle-orm";
import { imports, uploads } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import { isInputError } from "@/lib/formats/input-error";
import { withScratchFolder } from "@/lib/platform/file-store";
import type { JobContext, JobKind } from "@/lib/platform/jobs/job";
import type { Actor } from "@/lib/platform/permissions";
import type { ImportOptions } from "@/lib/protocol/import-preview";
import { checkUpload, discardUpload, linkUpload, type ReceivedFile } from "@/lib/services/uploads/records";
import { keepPreview, previewOf } from "./keep-preview";
import type { ImportKindName } from "./kinds";
import { withoutCrewNames } from "./named-evidence";
import { recordImport } from "./record-import";
import { withSavedMapping } from "./saved-mappings";
import { keepStaged, stageFile } from "./stage-file";

export interface ImportPayload extends ReceivedFile {
  kind: ImportKindName;
  options: ImportOptions;
  /** `import` goes the whole way. `commit` follows a preview, and ends in a new one if the effect has changed. */
  step: "import" | "preview" | "commit";
  mappingName?: string;
  supplier: string;
  sdkVersion: string;
  /** Through which the file came. Its limits hold for the job, and the history names it. */
  token?: Actor["token"];
}

/** The result of a job that imported its file. A duplicate names the earlier import, and has changed nothing. */
export interface ImportResult {
  importId: string;
  duplicate: boolean;
  summary?: string;
  warnings?: string[];
}

/** Another file came or went between the check of this one and its commit. */
class Overtaken extends Error {}

/** The files that this one could repeat or contradict. */
function loadRivals(
  db: Database,
  campaignId: string,
  { kind, sha256 }: ImportPayload,
): Promise<{ id: string; sha256: string }[]> {
  return db
    .select({ id: imports.id, sha256: imports.sha256 })
    .from(imports)
    .where(
      and(
        eq(imports.campaignId, campaignId),
        isNull(imports.withdrawnAt),
        or(eq(imports.kind, kind), eq(imports.sha256, sha256)),
      ),
    )
    .orderBy(imports.id);
}

async function importFile(context: JobContext<ImportPayload>, scratch: string): Promise<"previewed" | "settled"> {
  const { db, campaignId, actor, commit } = context;
  const original = await linkUpload(context.payload, scratch);
  const payload = await withSavedMapping(context, original.path);
  const rivals = await loadRivals(db, campaignId, payload);
  async function settle(write: (tx: Database) => Promise<ImportResult>): Promise<"settled"> {
    await commit(async (tx) => {
      if (!isDeepStrictEqual(await loadRivals(tx, campaignId, payload), rivals)) throw new Overtaken();
      return write(tx);
    });
    return "settled";
  }

  const checked = checkUpload(db, payload, original.path);
  const earlier = rivals.find((file) => file.sha256 === payload.sha256);
  if (earlier) return checked.then(() => settle(async () => ({ importId: earlier.id, duplicate: true })));

  // Hashed while it is read. Damage on the way comes before whatever the reader makes of it.
  const staging = stageFile({ ...context, payload }, original.path, scratch);
  await Promise.allSettled([checked, staging]);
  await checked;
  const staged = await staging;

  if (staged.tried) {
    const preview = previewOf(payload, staged);
    const [seen] = await db.select({ preview: uploads.preview }).from(uploads).where(eq(uploads.id, payload.uploadId));
    if (payload.step === "preview" || !isDeepStrictEqual(seen?.preview?.effect, preview.effect)) {
      await commit(async (tx) => {
        await keepPreview({ tx, campaignId, actor }, payload, preview);
        await keepStaged(payload.uploadId, staged, scratch);
        return { previewed: true };
      });
      return "previewed";
    }
  }
  const { subjectsFile } = payload.options;
  const originals = [original, ...(subjectsFile ? [await linkUpload(subjectsFile, scratch)] : [])];
  return settle((tx) => recordImport({ tx, campaignId, actor }, payload, staged, originals));
}

export const importJob: JobKind<ImportPayload> = {
  name: "import",
  async run(context) {
    const { db, payload } = context;
    const actor = { ...context.actor, token: payload.token };
    try {
      const outcome = await withScratchFolder((scratch) => importFile({ ...context, actor }, scratch));
      if (outcome === "settled") await discardUpload(db, payload.uploadId);
    } catch (error) {
      // Two files that contradict each other must not both get in by arriving together.
      if (error instanceof Overtaken) return importJob.run(context);
      // In the browser, a refused file may yet be read with a mapping.
      const isFinal = isInputError(error) && !error.refusal.question && payload.step === "import";
      if (isFinal) await discardUpload(db, payload.uploadId);
      throw await withoutCrewNames(db, context.campaignId, error);
    }
  },
};
