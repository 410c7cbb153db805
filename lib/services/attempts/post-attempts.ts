import { randomUUID } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { pick } from "es-toolkit";
import { imports } from "@/db/schema/imports";
import { sealFile, storedPath, storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import { defineWrite } from "@/lib/platform/service";
import { supersedeFiles } from "@/lib/platform/superseded-files";
import { inputsChanged } from "@/lib/services/evaluations/inputs-changed";
import { loadInputs } from "@/lib/services/evaluations/load-inputs";
import { logImport } from "@/lib/services/imports/log.kind";
import { refuseNamedFile, withoutCrewNames } from "@/lib/services/imports/named-evidence";
import { runTask } from "@/lib/services/run-task";
import { openLog } from "./open-log";
import { POSTED } from "./read-attempts.task";
import { asRefusedInput } from "./refuse-attempts";
import { postAttemptsSchema } from "./schemas";

const AUDITED = ["name", "rows", "sha256"] as const;

/**
 * Adds attempts to their poster's log of the day, which is an import like any other. They are read under the
 * campaign's lock, so that of two posts which contradict each other only one gets in.
 */
export const postAttempts = defineWrite({
  name: "post-attempts",
  input: postAttemptsSchema,
  permission: "campaign.import",
  run: ({ tx, actor, input: { campaignId, attempts, options } }) =>
    withScratchFolder(async (scratch) => {
      const poster = actor.token?.id ?? actor.id;
      const { name, open, ownLogs } = await openLog(tx, { campaignId, poster, options });
      const [originalPath, tablePath] = [join(scratch, "original"), join(scratch, "table")];
      const log = { name, earlierPath: open && storedPath(open.tableSha256), originalPath, tablePath };
      const inputs = await loadInputs(tx, campaignId);
      const { stored, added, unknownSubjects, read } = await runTask("readAttempts", {
        attempts,
        options,
        inputs,
        scratch,
        ownLogs,
        log,
      })
        .then(async (reading) => {
          if (reading.stored > 0) await refuseNamedFile(tx, campaignId, "log", { name: POSTED, path: tablePath });
          return reading;
        })
        .catch(async (error: unknown) => Promise.reject(asRefusedInput(await withoutCrewNames(tx, campaignId, error))));
      const counts = { added, repeated: attempts.length - added, unknownSubjects };
      if (stored === 0) return { result: { ...counts, importId: null as string | null }, audit: null };

      await logImport.commit({ tx, campaignId, actor }, read);
      const [original, table] = await Promise.all([sealFile(originalPath), sealFile(tablePath)]);
      const { size } = await stat(originalPath);
      const id = open?.id ?? randomUUID();
      const contents = {
        ...read,
        name,
        size,
        sha256: original.sha256,
        tableSha256: table.sha256,
        createdAt: new Date(),
      };
      await tx
        .insert(imports)
        .values({ ...contents, id, campaignId, kind: "log", options, poster, createdBy: actor.id, version: 1 })
        .onConflictDoUpdate({ target: imports.id, set: { ...contents, version: (open?.version ?? 0) + 1 } });
      if (open) await supersedeFiles(tx, open.sha256, open.tableSha256);
      await inputsChanged(tx, campaignId, actor);
      await storeFiles(original, table);
      const [before, after] = [open && pick(open, AUDITED), pick(contents, AUDITED)];
      return { result: { ...counts, importId: id }, audit: { record: { type: "import", id }, before, after } };
    }),
});
