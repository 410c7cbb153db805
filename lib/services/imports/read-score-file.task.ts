import type { Progress } from "@/lib/formats/source";
import { checkTables } from "@/lib/scores/check-tables";
import { importScores } from "@/lib/scores/import-scores";
import type { Reading, ReadRequest } from "./import-kind";
import { withScoreTables } from "./score-tables";

export async function readScoreFile(
  { source, tablePath, options, inputs: { records, scoreFiles } }: ReadRequest,
  onProgress: Progress,
): Promise<Reading> {
  const known = { roster: records.crew.map(({ subject }) => subject), direction: records.plan.scoreDirection };
  const read = await importScores(source, tablePath, { ...options, ...known }, onProgress);
  if (scoreFiles.length > 0) withScoreTables([...scoreFiles, { path: tablePath, name: source.name }], checkTables);
  return read;
}
