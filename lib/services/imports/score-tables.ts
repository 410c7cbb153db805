import type { ScoreTable } from "@/lib/scores/table";
import { openScoreTable } from "@/lib/scores/table-file";

export interface TableFile {
  path: string;
  /** Of the file that it was read from. */
  name: string;
}

/** Opens the tables for as long as `use` runs, or until the promise that it returns is settled. */
export function withScoreTables<T>(files: TableFile[], use: (tables: ScoreTable[]) => T): T {
  const tables: ScoreTable[] = [];
  const close = (): void => tables.forEach((table) => table.close());
  let result: T | undefined;
  try {
    for (const { path, name } of files) tables.push(openScoreTable(path, name));
    result = use(tables);
    return result instanceof Promise ? (result.finally(close) as T) : result;
  } finally {
    if (!(result instanceof Promise)) close();
  }
}

/** The crew's tables and the vendor's, each in a list of its own. */
export function withBothSets<T>(
  { scoreFiles, vendorFiles }: Record<"scoreFiles" | "vendorFiles", TableFile[]>,
  use: (tables: ScoreTable[], vendorTables: ScoreTable[]) => T,
): T {
  return withScoreTables(scoreFiles, (tables) =>
    withScoreTables(vendorFiles, (vendorTables) => use(tables, vendorTables)),
  );
}
