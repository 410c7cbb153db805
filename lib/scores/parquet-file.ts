import { findHeader, refuseColumns } from "@/lib/formats/header";
import { isInputError, refuseFile } from "@/lib/formats/input-error";
import { LIMITS } from "@/lib/formats/limits";
import { formatCount } from "@/lib/formats/numbers";
import { CellFault, ProblemList } from "@/lib/formats/problems";
import { readDecision, scoreReader } from "@/lib/formats/score-cell";
import { missingColumns, namedColumnsLayout, SCORE_COLUMNS } from "@/lib/formats/score-layouts/named-columns";
import type { Source } from "@/lib/formats/source";
import { forEachTextRow, sqlPath, withDuckDb } from "./duckdb";
import { scanWithDuckDb } from "./scan-with-duckdb";
import type { ReadOptions, ScoreFile } from "./score-file";

/** The readers take off the apostrophe that guards a formula in CSV. Parquet has no such guard, so they are given one. */
const guarded = (cell: string): string => (cell.startsWith("'") ? cell.replace(/^(?='+[=+\-@])/, "'") : cell);

async function query(source: Source, sql: string, read: (cells: string[]) => void): Promise<void> {
  await withDuckDb((connection) => forEachTextRow(connection, sql, read)).catch((error: NodeJS.ErrnoException) => {
    // A full disk is not the file's fault.
    if (isInputError(error) || error.syscall) throw error;
    const cause = error.message.split("\n")[0]!.replaceAll(source.path, source.name).slice(0, 200);
    throw refuseFile(source, `it cannot be read as Parquet: ${cause}`);
  });
}

/** A Parquet file with the columns of a scores.csv. Its cells mean what their text would mean there. */
export async function inspectParquet(source: Source, options: ReadOptions): Promise<ScoreFile> {
  const from = `read_parquet(${sqlPath(source.path)}, hive_partitioning = false)`;
  const names: string[] = [];
  const types: string[] = [];
  await query(source, `SELECT column_name, column_type FROM (DESCRIBE FROM ${from})`, ([name, type]) => {
    names.push(name!);
    types.push(type!);
  });
  const header = findHeader(source, () => [{ cells: names, line: 0 }], SCORE_COLUMNS) ?? {
    delimiter: ",",
    line: 0,
    names,
    positions: {},
  };
  if (missingColumns(header).length > 0) throw refuseColumns(source, header, missingColumns(header));
  const layout = { ...namedColumnsLayout(header), label: "Parquet" };

  let rows = 0;
  await query(source, `SELECT count(*)::VARCHAR FROM ${from}`, ([count]) => (rows = Number(count)));
  if (rows > LIMITS.scoreRows)
    throw refuseFile(source, `it has more than ${formatCount(LIMITS.scoreRows)} comparisons`);

  const table = `${from} AS file(${names.map((_, at) => `c${at}`).join(", ")})`;
  const used = [...layout.probeColumns, ...layout.referenceColumns, layout.valueColumn];
  const text = (at: number): string => (used.includes(at) ? `coalesce(c${at}::VARCHAR, '')` : "''");
  // Other types go through their text, so that a 32-bit 0.7 still reaches a threshold of 0.7.
  const isDouble = layout.values === "score" && types[layout.valueColumn] === "DOUBLE";
  return {
    source,
    options,
    layout,
    readValue: layout.values === "decision" ? readDecision : scoreReader("point"),
    estimatedRows: rows,

    async scan(sink, onRows) {
      const number = isDouble ? `c${layout.valueColumn}` : undefined;
      const mend = (cells: string[]): string[] => cells.map(guarded);
      return (await scanWithDuckDb({ from: table, text, number, mark: "point", mend }, sink, onRows)) === rows;
    },

    async forEachRow(read, onProgress) {
      const problems = new ProblemList();
      let line = 0;
      await query(source, `SELECT ${names.map((_, at) => text(at)).join(", ")} FROM ${table}`, (cells) => {
        if (++line % 65_536 === 0) onProgress?.(line / rows);
        try {
          read({ cells: cells.map(guarded), line });
        } catch (fault) {
          if (!(fault instanceof CellFault)) throw fault;
          const { cause, column = -1 } = fault;
          problems.add({ file: source.name, line, cause, column: names[column], value: cells[column] });
        }
      });
      // A stream that meets damage ends as if the file had.
      if (line !== rows) throw refuseFile(source, "it is damaged: its rows cannot all be read");
      problems.throwIfAny();
    },
  };
}
