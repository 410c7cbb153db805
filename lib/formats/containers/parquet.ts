import { asCsvCell } from "../csv-writer";
import { HEAD_LINES, type Row } from "../delimited";
import { forEachTextRow, sqlPath, withDuckDb } from "../duckdb";
import { isInputError, refuseFile } from "../input-error";
import { LIMITS } from "../limits";
import { formatCount } from "../numbers";
import type { Source } from "../source";
import type { Table } from "../table";
import { withUnpacked } from "../unpacked-file";

export interface ParquetTable extends Table {
  types: string[];
  /** The file in SQL, with its columns as c0, c1 and so on. */
  from: (path: string) => string;
  /** A column in SQL, as text that is never null. A 32-bit 0.7 is "0.7", and so reaches a threshold of 0.7. */
  text: (column: number) => string;
}

const file = (path: string): string => `read_parquet(${sqlPath(path)}, hive_partitioning = false)`;

async function query(source: Source, path: string, sql: string, read: (cells: string[]) => void): Promise<void> {
  await withDuckDb((connection) => forEachTextRow(connection, sql, read)).catch((error: NodeJS.ErrnoException) => {
    // A full disk is not the file's fault.
    if (isInputError(error) || error.syscall) throw error;
    const cause = error.message
      .split("\n")[0]!
      .replaceAll(path, () => source.name)
      .slice(0, 200);
    throw refuseFile(source, `it cannot be read as Parquet: ${cause}`);
  });
}

export async function openParquet(source: Source): Promise<ParquetTable> {
  const [names, types]: [string[], string[]] = [[], []];
  const head: Row[] = [{ cells: names, line: 0 }];
  let rowCount = 0;
  const from = (path: string): string => `${file(path)} AS file(${names.map((_, at) => `c${at}`).join(", ")})`;
  const text = (at: number): string =>
    `coalesce(${types[at] === "VARCHAR[]" ? `array_to_string(c${at}, '; ')` : `c${at}::VARCHAR`}, '')`;
  const select = (path: string, columns?: number[]): string =>
    `SELECT ${names.map((_, at) => (!columns || columns.includes(at) ? text(at) : "''")).join(", ")} FROM ${from(path)}`;

  await withUnpacked(source, async (path) => {
    await query(source, path, `SELECT column_name, column_type FROM (DESCRIBE FROM ${file(path)})`, ([name, type]) => {
      names.push(name!);
      types.push(type!);
    });
    if (names.length > LIMITS.namedColumns)
      throw refuseFile(source, `it has more than ${formatCount(LIMITS.namedColumns)} columns`);
    await query(source, path, `SELECT count(*)::VARCHAR FROM ${file(path)}`, ([count]) => (rowCount = Number(count)));
    await query(source, path, `${select(path)} LIMIT ${HEAD_LINES}`, (cells) =>
      head.push({ cells, line: head.length }),
    );
  });
  return {
    source,
    container: "parquet",
    keyed: true,
    rowCount,
    head: () => head,
    types,
    from,
    text,
    async forEachRow({ columns }, read, onProgress) {
      let line = 0;
      await withUnpacked(source, (path) =>
        query(source, path, select(path, columns), (cells) => {
          if (++line % 65_536 === 0) onProgress?.(line / rowCount);
          read({ cells: cells.map(asCsvCell), line });
        }),
      );
      // A stream that meets damage ends as if the file had.
      if (line !== rowCount) throw refuseFile(source, "it is damaged: its rows cannot all be read");
    },
  };
}
