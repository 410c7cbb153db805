import type { ScoreTable } from "@/lib/scores/table";
import { openScoreTable } from "@/lib/scores/table-file";

export interface TableFile {
  path: string;
  /** Of the file that it was read from. */
  name: string;
}

export function withScoreTables<T>(files: TableFile[], use: (tables: ScoreTable[]) => T): T {
  const tables: ScoreTable[] = [];
  try {
    for (const { path, name } of files) tables.push(openScoreTable(path, name));
    return use(tables);
  } finally {
    for (const table of tables) table.close();
  }
}
