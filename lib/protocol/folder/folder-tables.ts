import type { Progress } from "@/lib/formats/source";
import { withConflictLines } from "@/lib/scores/locate-conflicts";
import { readScores } from "@/lib/scores/read-scores";
import type { ScoreTable } from "@/lib/scores/table";
import type { Folder } from "./read-folder";

/** Runs one step of some long work, and may show its progress. */
export type Stage = <Result>(label: string, work: (onProgress?: Progress) => Promise<Result>) => Promise<Result>;

/** Reads the folder's scores, and lends their tables. */
export async function withFolderTables<Result>(
  { scoreFiles, scoreOptions }: Folder,
  stage: Stage,
  use: (tables: ScoreTable[]) => Promise<Result>,
): Promise<Result> {
  const tables: ScoreTable[] = [];
  try {
    for (const file of scoreFiles)
      tables.push(
        await stage(`Reading ${file.name}`, (onProgress) => readScores(file, scoreOptions(file), { onProgress })),
      );
    return await withConflictLines(scoreFiles, scoreOptions, () => use(tables));
  } finally {
    for (const table of tables) table.close();
  }
}
