import type { Progress } from "@/lib/formats/source";
import { withConflictLines } from "@/lib/scores/locate-conflicts";
import { readScores } from "@/lib/scores/read-scores";
import type { ScoreTable } from "@/lib/scores/table";
import { evaluate } from "../evaluate";
import type { Evaluation } from "../evaluation";
import type { Folder } from "./read-folder";

/** Runs one step of some long work, and may show its progress. */
export type Stage = <Result>(label: string, work: (onProgress?: Progress) => Promise<Result>) => Promise<Result>;

/** Reads the folder's scores and evaluates it. `scoreRows` has the rows of each score file. */
export async function evaluateFolder(
  { campaign, scoreFiles, scoreOptions }: Folder,
  stage: Stage,
): Promise<{ evaluation: Evaluation; scoreRows: number[] }> {
  const tables: ScoreTable[] = [];
  try {
    for (const file of scoreFiles)
      tables.push(
        await stage(`Reading ${file.name}`, (onProgress) => readScores(file, scoreOptions(file), { onProgress })),
      );
    const evaluation = await stage("Evaluating", (onProgress) =>
      withConflictLines(scoreFiles, scoreOptions, () => evaluate(campaign, tables, onProgress)),
    );
    return { evaluation, scoreRows: tables.map(({ rows, attackRows }) => rows + attackRows) };
  } finally {
    for (const table of tables) table.close();
  }
}
