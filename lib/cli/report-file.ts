import { basename, dirname, extname, resolve } from "node:path";
import { hashFile } from "@/lib/formats/hash-file";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { isFolderFile } from "@/lib/protocol/folder/file-names";
import type { Folder } from "@/lib/protocol/folder/read-folder";
import { changedSinceExport, particularsOf } from "@/lib/protocol/folder/report-json";
import { localDate } from "@/lib/protocol/local-date";
import { inputFileSchema } from "@/lib/protocol/particulars";
import { REPORT_FORMAT_NAMES } from "@/lib/report/formats";
import { renderReport } from "@/lib/report/render-report";
import manifest from "@/package.json" with { type: "json" };
import { cannotWrite, refuseIfUnwritable, writeOut } from "./out-files";
import { printNote } from "./output";

type WriteReport = (evaluation: Evaluation, scoreRows: number[]) => Promise<void>;

/** Checks all that can be checked before the long work, and gives the function that writes the draft after it. */
export async function prepareReport(path: string, folder: Folder): Promise<WriteReport> {
  const format = REPORT_FORMAT_NAMES.find((name) => `.${name}` === extname(path).toLowerCase());
  if (!format)
    throw cannotWrite(path, `its name must end in one of ${REPORT_FORMAT_NAMES.map((name) => `.${name}`).join(", ")}`);
  if (resolve(dirname(path)) === resolve(folder.path) && isFolderFile(basename(path)))
    throw cannotWrite(path, "that name belongs to the campaign folder's own files");
  await refuseIfUnwritable(path);
  const json = await folder.readReportJson();

  return async (evaluation, scoreRows) => {
    const { crewFile, logFiles, scoreFiles, vendorFiles } = folder;
    const { log, ...records } = folder.campaign;
    const present = await Promise.all(
      [
        ...(crewFile ? [{ ...crewFile, kind: "crew", rows: records.crew.length }] : []),
        ...logFiles.map((file) => ({ ...file, kind: "log", rows: file.rows.length })),
        ...scoreFiles.map((file, at) => ({ ...file, kind: "scores", rows: scoreRows[at] })),
        ...vendorFiles.map((file, at) => ({ ...file, kind: "vendor", rows: scoreRows[scoreFiles.length + at] })),
      ].map(async ({ path, ...file }) =>
        inputFileSchema.parse({ ...file, sha256: await hashFile(path), imported: null, withdrawn: null }),
      ),
    );
    const changed = Object.keys(json.exported).length > 0 ? changedSinceExport(json, present) : [];
    if (changed.length > 0)
      printNote(`Changed since the export: ${changed.join(", ")}. The report lists the folder's files as its inputs.`);

    const bytes = await renderReport(format, {
      ...records,
      ...particularsOf(json, present),
      evaluation,
      issue: null,
      softwareVersion: manifest.version,
      date: localDate(Date.now(), records.plan.timeZone),
    });
    await writeOut(path, bytes);
  };
}
