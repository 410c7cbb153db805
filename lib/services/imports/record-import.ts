import { and, eq } from "drizzle-orm";
import { evaluations } from "@/db/schema/evaluations";
import { imports } from "@/db/schema/imports";
import { jobs } from "@/db/schema/jobs";
import type { Database } from "@/db/types";
import { appendAudit } from "@/lib/platform/audit";
import { type SealedFile, storeFiles } from "@/lib/platform/file-store";
import { unfinished } from "@/lib/platform/jobs/job";
import { platform } from "@/lib/platform/platform";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { loadCampaign } from "@/lib/services/campaigns/records";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadEvaluation } from "@/lib/services/evaluations/records";
import { folderChanges } from "./folder-changes";
import type { ImportKind, KindContext } from "./import-kind";
import type { ImportPayload, ImportResult } from "./import.job";
import { IMPORT_KINDS } from "./kinds";
import type { Staged } from "./stage-file";

/** Stores an evaluation of the present inputs, which leaves the job that was to make it nothing to do. */
async function adoptEvaluation(tx: Database, campaignId: string, evaluation: Evaluation): Promise<void> {
  const [row] = await tx
    .update(evaluations)
    .set({
      evaluation,
      evaluatedRevision: evaluations.inputsRevision,
      evaluatedAt: new Date(),
      build: platform().build,
    })
    .where(eq(evaluations.campaignId, campaignId))
    .returning({ jobId: evaluations.jobId });
  await tx
    .update(jobs)
    .set({ state: "done", progress: 1 })
    .where(and(eq(jobs.id, row!.jobId), unfinished));
}

async function sdkWarning(tx: Database, campaignId: string, sdkVersion: string): Promise<string[]> {
  const { sdk } = (await loadCampaign(tx, campaignId)).plan.toe;
  const differs = sdk && sdkVersion && sdk !== sdkVersion;
  return differs ? [`It was made with SDK ${sdkVersion}, and the ToE names ${sdk}. The report gives both.`] : [];
}

export async function recordImport(
  context: KindContext,
  { kind, name, size, sha256, options, supplier, sdkVersion }: ImportPayload,
  { read, table, revision, tried }: Staged,
  originals: SealedFile[],
): Promise<ImportResult> {
  const { tx, campaignId, actor } = context;
  const steps: ImportKind = IMPORT_KINDS[kind];
  // Asked before the commit freezes the plan, which raises the revision and changes no figure.
  const unchanged = (await loadEvaluation(tx, campaignId)).inputsRevision === revision;
  const { pilot = false, summary, warnings = [] } = await steps.commit(context, read);
  const { layout, rows, people } = read;
  const after = { kind, name, size, sha256, options, layout, rows, people, pilot, supplier, sdkVersion };
  const [row] = await tx
    .insert(imports)
    .values({ ...after, campaignId, tableSha256: table.sha256, createdBy: actor.id })
    .returning({ id: imports.id });
  await inputsChanged(tx, campaignId, actor);
  if (unchanged && tried?.trial.evaluation) await adoptEvaluation(tx, campaignId, tried.trial.evaluation);
  const also = kind === "folder" ? await folderChanges(tx, campaignId) : [];
  await appendAudit(tx, campaignId, actor, "import-file", { record: { type: "import", id: row!.id }, after, also });
  const ofSdk = await sdkWarning(tx, campaignId, sdkVersion);
  await storeFiles(table, ...(steps.keepsOriginal ? originals : []));
  return { importId: row!.id, duplicate: false, summary, warnings: [...warnings, ...ofSdk] };
}
