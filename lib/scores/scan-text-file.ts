import type { DecimalMark } from "@/lib/formats/decimal-mark";
import { countLines } from "./count-lines";
import { sqlPath } from "./duckdb";
import { scanWithDuckDb } from "./scan-with-duckdb";
import type { ScoreSink } from "./score-sink";

/** Reads a regular text file on every core, and says whether that worked. */
export async function scanTextFile(
  path: string,
  mark: DecimalMark,
  sink: ScoreSink,
  onRows: (rows: number) => void,
): Promise<boolean> {
  const { names, line, delimiter } = sink.layout;
  const quote = delimiter === " " ? "" : '"';
  const from = `read_csv(${sqlPath(path)}, auto_detect = false, compression = 'none', hive_partitioning = false,
    buffer_size = 8000000, header = ${line > 0}, delim = '${delimiter}', quote = '${quote}', escape = '${quote}',
    columns = {${names.map((_, at) => `c${at}: 'VARCHAR'`)}}, force_not_null = [${names.map((_, at) => `'c${at}'`)}])`;
  const [rows, lines] = await Promise.all([
    scanWithDuckDb({ from, text: (at) => `c${at}`, mark, mend: refuseComment }, sink, onRows),
    countLines(path, line).catch(() => NaN),
  ]);
  // DuckDB can pass over a line without a word (one longer than its buffer), so its rows are checked against a count.
  return rows !== null && lines === rows;
}

function refuseComment(cells: string[]): string[] {
  if (cells[0]?.startsWith("#")) throw new Error("The row may be a comment");
  return cells;
}
