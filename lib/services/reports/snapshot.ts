import { hash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { sealFile, storedPath, storeFiles, withScratchFolder } from "@/lib/platform/file-store";
import type { ReportInput } from "@/lib/report/model";
import type { CampaignInputs, ImportedFile } from "@/lib/services/evaluations/campaign-inputs";

/** What is submitted: the report's input, and the logs and scores behind it, which the file store never changes. */
export interface Snapshot extends Pick<CampaignInputs, "logFiles" | "scoreFiles" | "vendorFiles"> {
  report: ReportInput;
}

function withPaths(
  { report, logFiles, scoreFiles, vendorFiles }: Snapshot,
  change: (path: string) => string,
): Snapshot {
  const moved = (file: ImportedFile): ImportedFile => ({ ...file, path: change(file.path) });
  return {
    report,
    logFiles: logFiles.map(moved),
    scoreFiles: scoreFiles.map(moved),
    vendorFiles: vendorFiles.map(moved),
  };
}

/** Returns its digest. Paths are kept without the data folder's, which may move. */
export function storeSnapshot(snapshot: Snapshot): Promise<string> {
  return withScratchFolder(async (scratch) => {
    const path = join(scratch, "snapshot");
    await writeFile(path, JSON.stringify(withPaths(snapshot, basename)));
    const file = await sealFile(path);
    await storeFiles(file);
    return file.sha256;
  });
}

export async function readSnapshot(sha256: string): Promise<Snapshot> {
  const bytes = await readFile(storedPath(sha256));
  if (hash("sha256", bytes) !== sha256)
    throw new Error(`The submitted report ${sha256} has been altered in the file store`);
  return withPaths(JSON.parse(bytes.toString()), storedPath);
}
