import { mkdir, stat, writeFile } from "node:fs/promises";
import { isInputError } from "@/lib/formats/input-error";
import type { Progress, Source } from "@/lib/formats/source";
import type { Campaign } from "@/lib/protocol/campaign";
import { writeCrewFile } from "@/lib/protocol/crew-file";
import { FOLDER_FILES } from "@/lib/protocol/folder/file-names";
import { readFolder } from "@/lib/protocol/folder/read-folder";
import type { ReportJson } from "@/lib/protocol/folder/report-json";
import { unzipFolder } from "@/lib/protocol/folder/unzip-folder";
import { checkTables } from "@/lib/scores/check-tables";
import { importScores } from "@/lib/scores/import-scores";
import { withoutQuotes } from "@/lib/services/crew/without-quotes";
import type { Reading, ReadRequest } from "@/lib/services/imports/import-kind";
import { keepLog } from "@/lib/services/imports/read-log.task";
import { withScoreTables } from "@/lib/services/imports/score-tables";

/** A log or score file of the folder. Each becomes an import of its own. */
export interface FolderPart extends Reading, Source {
  kind: "log" | "scores" | "vendor";
  size: number;
  tablePath: string;
}

export interface FolderReading extends Reading {
  records: Omit<Campaign, "log">;
  report: ReportJson;
  parts: FolderPart[];
}

function explain(error: unknown): never {
  if (isInputError(error) && error.refusal.problems.some(({ file }) => FOLDER_FILES.crew.test(file)))
    withoutQuotes(error);
  throw error;
}

export async function readFolderZip(
  { source, tablePath, options }: ReadRequest,
  onProgress: Progress,
): Promise<FolderReading> {
  const unpacked = `${tablePath}-folder`;
  await mkdir(unpacked);
  await unzipFolder(source, unpacked);
  const { campaign, logFiles, scoreFiles, vendorFiles, scoreOptions, readReportJson } = await readFolder(
    unpacked,
    options,
  ).catch(explain);
  const { log, ...records } = campaign;
  const report = await readReportJson();

  const parts: FolderPart[] = [];
  async function addPart(
    kind: FolderPart["kind"],
    { name, path }: Source,
    read: (tablePath: string) => Promise<Reading>,
  ): Promise<void> {
    const own = `${path}.table`;
    parts.push({ kind, name, path, tablePath: own, size: (await stat(path)).size, ...(await read(own)) });
  }
  for (const file of logFiles) await addPart("log", file, (path) => keepLog(file.rows, path));
  const sets = [
    ["scores", scoreFiles],
    ["vendor", vendorFiles],
  ] as const;
  const all = [...scoreFiles, ...vendorFiles];
  for (const [kind, files] of sets) {
    for (const file of files) {
      await addPart(kind, file, (path) =>
        importScores(file, path, scoreOptions(file), (done) => onProgress((all.indexOf(file) + done) / all.length)),
      );
    }
    const tables = parts.filter((part) => part.kind === kind).map(({ name, tablePath: path }) => ({ name, path }));
    if (tables.length > 1) withScoreTables(tables, checkTables);
  }

  await writeFile(tablePath, writeCrewFile(records.crew));
  return {
    layout: "campaign folder",
    rows: records.crew.length,
    people: records.crew.length,
    records,
    report,
    parts,
  };
}
