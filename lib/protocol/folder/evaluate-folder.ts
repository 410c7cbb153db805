import { evaluate } from "../evaluate";
import type { Evaluation } from "../evaluation";
import { type Stage, withFolderTables } from "./folder-tables";
import type { Folder } from "./read-folder";

/** `scoreRows` has the rows of each score file, the crew's and then the vendor's. */
export function evaluateFolder(folder: Folder, stage: Stage): Promise<{ evaluation: Evaluation; scoreRows: number[] }> {
  return withFolderTables(folder, stage, (tables) =>
    withFolderTables({ ...folder, scoreFiles: folder.vendorFiles }, stage, async (vendorTables) => ({
      evaluation: await stage("Evaluating", async (onProgress) =>
        evaluate(folder.campaign, tables, onProgress, vendorTables),
      ),
      scoreRows: [...tables, ...vendorTables].map(({ rows, attackRows }) => rows + attackRows),
    })),
  );
}
