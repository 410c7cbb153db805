import { describeProblem, isInputError, type Unmapped } from "@/lib/formats/input-error";
import type { Mapping } from "@/lib/formats/mapping";
import { ServiceError } from "@/lib/platform/errors";
import { uploadPath } from "@/lib/platform/file-store";
import { defineRead } from "@/lib/platform/service";
import { runTask } from "@/lib/services/run-task";
import { loadWaiting } from "./records";
import { columnsKindOf, findMapping } from "./saved-mappings";
import { getFileColumnsSchema } from "./schemas";

export interface FileColumns extends Unmapped {
  headerKey: string;
  /** Of the lab's mapping for these columns, or "". */
  mappingName: string;
}

function explain(error: unknown): never {
  if (!isInputError(error)) throw error;
  const [problem] = error.refusal.problems;
  throw new ServiceError("invalid", problem ? describeProblem(problem) : error.message);
}

/** A waiting file's columns and first rows, for the mapping screen. They are read each time, and never stored. */
export const getFileColumns = defineRead({
  name: "get-file-columns",
  input: getFileColumnsSchema,
  permission: "campaign.import",
  async run({ db, input: { headerless, ...upload } }): Promise<FileColumns> {
    const { payload } = await loadWaiting(db, upload);
    const [kind, { name, options }] = [columnsKindOf(payload), payload];
    if (kind === "folder") throw new ServiceError("invalid", "A folder has no columns to map.");
    const source = { path: uploadPath(upload.uploadId), name };
    const describe = (mapping?: Mapping): Promise<Omit<FileColumns, "mappingName">> =>
      runTask("describeColumns", { source, kind, options: { ...options, mapping } }).catch(explain);
    const given = headerless === undefined ? options.mapping : { headerless };
    const file = await describe(given);
    const saved = await findMapping(db, file);
    return { ...(saved && !given ? await describe(saved.mapping) : file), mappingName: saved?.name ?? "" };
  },
});
