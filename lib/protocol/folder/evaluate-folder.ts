import { evaluate } from "../evaluate";
import type { Evaluation } from "../evaluation";
import { type Stage, withFolderTables } from "./folder-tables";
import type { Folder } from "./read-folder";

/** `scoreRows` has the rows of each score file. */
export function evaluateFolder(folder: Folder, stage: Stage): Promise<{ evaluation: Evaluation; scoreRows: number[] }> {
  return withFolderTables(folder, stage, async (tables) => ({
    evaluation: await stage("Evaluating", async (onProgress) => evaluate(folder.campaign, tables, onProgress)),
    scoreRows: tables.map(({ rows, attackRows }) => rows + attackRows),
  }));
}
