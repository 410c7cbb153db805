import { hash } from "node:crypto";
import { findColumns } from "@/lib/formats/columns";
import type { FileOptions } from "@/lib/formats/file-options";
import { isInputError, type Unmapped } from "@/lib/formats/input-error";
import { LOG_COLUMNS } from "@/lib/formats/log-file";
import { SCORE_COLUMNS } from "@/lib/formats/score-layouts/named-columns";
import type { Source } from "@/lib/formats/source";
import { openTable } from "@/lib/formats/table";
import type { FileKind } from "@/lib/formats/target-columns";
import { foldWord } from "@/lib/formats/words";
import { CREW_COLUMNS, readCrewFile } from "@/lib/protocol/crew-file";

const SYNONYMS: Record<FileKind, Record<string, string[]>> = {
  crew: CREW_COLUMNS,
  log: LOG_COLUMNS,
  scores: SCORE_COLUMNS,
};

/** A crew file's stored refusal leaves them out, since any of them may be a name. */
function unknownCrewWords(source: Source, options: FileOptions): Promise<Unmapped["unknownValues"]> {
  return readCrewFile(source, options).then(
    () => ({}),
    (error: unknown) => (isInputError(error) ? (error.refusal.unmapped?.unknownValues ?? {}) : Promise.reject(error)),
  );
}

/** What the mapping screen shows of any file, and the key under which a mapping for it is saved. */
export async function describeColumns({
  source,
  kind,
  options,
}: {
  source: Source;
  kind: FileKind;
  options: FileOptions;
}): Promise<Unmapped & { headerKey: string }> {
  const table = await openTable(source, options);
  function describe(mapping: FileOptions["mapping"]): Unmapped {
    try {
      return findColumns(table, kind, SYNONYMS[kind], { ...options, mapping }).unmapped();
    } catch (error) {
      if (isInputError(error) && error.refusal.unmapped) return error.refusal.unmapped;
      throw error;
    }
  }
  // Without the mapping, because that is how the next such file will be seen.
  const names = describe(undefined).columns.map(foldWord).sort();
  return {
    ...describe(options.mapping),
    ...(kind === "crew" && { unknownValues: await unknownCrewWords(source, options) }),
    headerKey: hash("sha256", JSON.stringify(names)),
  };
}
