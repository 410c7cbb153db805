import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeBundle } from "@/lib/bundle/write-bundle";
import { REPORT_FORMAT_NAMES, type ReportFormat } from "@/lib/report/formats";
import { renderReport } from "@/lib/report/render-report";
import { campaignOf } from "@/lib/services/evaluations/campaign-inputs";
import { withBothSets } from "@/lib/services/imports/score-tables";
import type { Snapshot } from "./snapshot";

/** Writes each of `ISSUED_FILES` into the folder, under that name. */
export async function writeIssuedFiles(
  { report, logFiles, privateKey, folder, ...sets }: Snapshot & { privateKey: string; folder: string },
  onProgress: (fraction: number) => void,
): Promise<void> {
  const reports = {} as Record<ReportFormat, Uint8Array>;
  for (const [at, format] of REPORT_FORMAT_NAMES.entries()) {
    reports[format] = await renderReport(format, report);
    await writeFile(join(folder, format), reports[format]);
    onProgress((at + 1) / REPORT_FORMAT_NAMES.length / 2);
  }

  const { log } = campaignOf({ records: report, logFiles });
  await withBothSets(sets, (tables, vendorTables) =>
    writeBundle({ input: report, log, tables, vendorTables, reports, privateKey }, join(folder, "bundle")),
  );
}
