import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { and, eq, isNull, or } from "drizzle-orm";
import { imports } from "@/db/schema/imports";
import type { Database } from "@/db/types";
import type { FileOptions } from "@/lib/formats/file-options";
import { isInputError } from "@/lib/formats/input-error";
import { appendAudit } from "@/lib/platform/audit";
import { sealFile, storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import type { JobContext, JobKind } from "@/lib/platform/jobs/job";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { copyUpload, discardUpload, type ReceivedFile } from "@/lib/services/uploads/records";
import { folderChanges } from "./folder-changes";
import type { ImportKind } from "./import-kind";
import { IMPORT_KINDS, type ImportKindName } from "./kinds";

export interface ImportPayload extends ReceivedFile {
  kind: ImportKindName;
  options: FileOptions;
}

/** The result of a finished import job. A duplicate names the earlier import, and has changed nothing. */
export interface ImportResult {
  importId: string;
  duplicate: boolean;
  summary?: string;
  warnings?: string[];
}

/** Another file came or went between the check of this one and its commit. */
class Overtaken extends Error {}

async function importFile(context: JobContext<ImportPayload>, scratch: string): Promise<void> {
  const { db, campaignId, actor, payload, signal, onProgress, commit } = context;
  const { kind, name, size, sha256, options } = payload;
  const steps: ImportKind = IMPORT_KINDS[kind];
  const original = await copyUpload(payload, scratch);

  /** The files that this one could repeat or contradict. */
  const loadRivals = (from: Database): Promise<{ id: string; sha256: string }[]> =>
    from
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
  const rivals = await loadRivals(db);
  const commitIfCurrent = (write: (tx: Database) => Promise<ImportResult>): Promise<void> =>
    commit(async (tx) => {
      if (!isDeepStrictEqual(await loadRivals(tx), rivals)) throw new Overtaken();
      return write(tx);
    });

  const earlier = rivals.find((file) => file.sha256 === sha256);
  if (earlier) return commitIfCurrent(async () => ({ importId: earlier.id, duplicate: true }));

  const tablePath = join(scratch, "table");
  const request = { source: { path: original.path, name }, tablePath, options };
  const read = await steps.read({ ...request, inputs: await loadInputs(db, campaignId) }, { signal, onProgress });
  const table = await sealFile(tablePath);

  await commitIfCurrent(async (tx) => {
    const { pilot = false, ...outcome } = await steps.commit({ tx, campaignId, actor }, read);
    const { layout, rows, people } = read;
    const after = { kind, name, size, sha256, options, layout, rows, people, pilot };
    const [row] = await tx
      .insert(imports)
      .values({ ...after, campaignId, tableSha256: table.sha256, createdBy: actor.id })
      .returning({ id: imports.id });
    await inputsChanged(tx, campaignId, actor);
    const also = kind === "folder" ? await folderChanges(tx, campaignId) : [];
    await appendAudit(tx, campaignId, actor, "import-file", { record: { type: "import", id: row!.id }, after, also });
    await storeFiles(table, ...(steps.keepsOriginal ? [original] : []));
    return { importId: row!.id, duplicate: false, ...outcome };
  });
}

export const importJob: JobKind<ImportPayload> = {
  name: "import",
  async run(context) {
    try {
      await withScratchFolder((scratch) => importFile(context, scratch));
    } catch (error) {
      // Two files that contradict each other must not both get in by arriving together.
      if (error instanceof Overtaken) return importJob.run(context);
      if (isInputError(error) && !error.refusal.question) await discardUpload(context.db, context.payload.uploadId);
      throw error;
    }
    await discardUpload(context.db, context.payload.uploadId);
  },
};
