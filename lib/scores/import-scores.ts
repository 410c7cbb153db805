import type { Progress, Source } from "@/lib/formats/source";
import { checkTables } from "./check-tables";
import { withConflictLines } from "./locate-conflicts";
import { readScores } from "./read-scores";
import type { ReadOptions } from "./score-file";

export interface ScoreFileSummary {
  layout: string;
  rows: number;
  people: number;
}

/** Reads a score file and writes its table to `tablePath`, for `openScoreTable`. */
export async function importScores(
  source: Source,
  tablePath: string,
  options: ReadOptions,
  onProgress?: Progress,
): Promise<ScoreFileSummary> {
  const table = await readScores(source, options, { tablePath, onProgress });
  await withConflictLines([source], options, () => checkTables([table])).finally(() => table.close());
  const people = new Set([...table.probes, ...table.references].flatMap(({ subject }) => subject || []));
  return { layout: table.layout, rows: table.rows + table.attackRows, people: table.identified ? people.size : 0 };
}
