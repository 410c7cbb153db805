import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sumBy } from "es-toolkit";
import { writeBundle } from "@/lib/bundle/write-bundle";
import { REPORT_FORMAT_NAMES, type ReportFormat } from "@/lib/report/formats";
import { renderReport } from "@/lib/report/render-report";
import type { ScoreTable } from "@/lib/scores/table";
import { campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withBothSets } from "@/lib/services/imports/score-tables";
import type { Snapshot } from "./snapshot";

/** The rest of the bar is for the bundle, whose time goes on the scores. */
const REPORTS_SHARE = 0.5;

/** The same tables, which tell `onRows` of each block that is taken from them. */
function watched(tables: ScoreTable[], onRows: (rows: number) => void): ScoreTable[] {
  return tables.map((table) => ({
    ...table,
    *blocks() {
      for (const block of table.blocks()) {
        yield block;
        onRows(block.score.length);
      }
    },
  }));
}

/** Writes each of `ISSUED_FILES` into the folder, under that name. */
export async function writeIssuedFiles(
  { report, logFiles, privateKey, folder, ...sets }: Snapshot & { privateKey: string; folder: string },
  onProgress: (fraction: number) => void,
): Promise<void> {
  const reports = {} as Record<ReportFormat, Uint8Array>;
  for (const [at, format] of REPORT_FORMAT_NAMES.entries()) {
    reports[format] = await renderReport(format, report);
    await writeFile(join(folder, format), reports[format]);
    onProgress((REPORTS_SHARE * (at + 1)) / REPORT_FORMAT_NAMES.length);
  }

  const { log } = campaignOf({ records: report, logFiles });
  await withBothSets(sets, (crew, vendor) => {
    const total = sumBy([...crew, ...vendor], ({ rows }) => rows);
    let written = 0;
    const advance = (rows: number): void =>
      onProgress(REPORTS_SHARE + ((1 - REPORTS_SHARE) * (written += rows)) / total);
    const [tables, vendorTables] = [watched(crew, advance), watched(vendor, advance)];
    return writeBundle({ input: report, log, tables, vendorTables, reports, privateKey }, join(folder, "bundle"));
  });
}
