import { openText } from "@/lib/formats/containers/text";
import { forEachDataRow, isDataRow } from "@/lib/formats/data-rows";
import type { DecimalMark } from "@/lib/formats/decimal-mark";
import type { Row } from "@/lib/formats/delimited";
import { readText } from "@/lib/formats/source";
import { withTemporaryFile } from "@/lib/formats/unpacked-file";
import { countLines } from "./count-lines";
import { scanWithDuckDb } from "./scan-with-duckdb";
import type { ScoreSink } from "./score-sink";
import { textScan } from "./text-scan";

/** Reads a text file on every core, and says whether that worked. */
export async function scanTextFile(
  path: string,
  mark: DecimalMark,
  sink: ScoreSink,
  onRows: (rows: number) => void,
  encoding = "utf-8",
): Promise<boolean> {
  const { layout } = sink;
  const source = { path, name: path };
  const table = await openText(source, encoding);
  const first = table.head(layout.delimiter).find((row) => isDataRow({ ...layout, table }, row));
  if (!first) return false;
  const isSpaced = layout.delimiter === " ";
  // Comments at the top would split into more cells than DuckDB takes.
  const skipped = isSpaced ? first.line - 1 : layout.line;
  const width = layout.ragged ? first.cells.length : layout.names.length;

  async function scan(plain: string, take: (row: Row) => void): Promise<void> {
    const takeOdd = (cells: string[]): void => take({ cells, line: Infinity });
    const [rows, lines] = await Promise.all([
      scanWithDuckDb(textScan(plain, layout, { mark, skipped, width }, takeOdd), sink, onRows),
      countLines(plain, skipped).catch(() => NaN),
    ]);
    // DuckDB can pass over a line without a word (one longer than its buffer), so its rows are checked against a count.
    if (rows !== lines) throw new Error("The file is irregular");
  }

  const isAligned =
    isSpaced && table.head("\t").some(({ cells, line }) => line > skipped && /\t|^ | {2}/.test(cells.join("\t")));
  const forEachRow = (_: unknown, take: (row: Row) => void): Promise<void> => {
    if (encoding === "utf-8" && !isAligned) return scan(path, take);
    const text = readText(source, encoding);
    return withTemporaryFile(isAligned ? singleSpaced(text) : text, (copy) => scan(copy, take));
  };
  // Odd rows meet the checks of the row-by-row reader. Their lines are unknown here, so it is left to explain a fault.
  return forEachDataRow(source, { ...layout, table: { ...table, forEachRow } }, ({ cells }) => sink.addRow(cells)).then(
    () => true,
    () => false,
  );
}

async function* singleSpaced(pieces: AsyncIterable<string>): AsyncGenerator<string> {
  let before = "\n";
  for await (const piece of pieces) {
    const text = (before + piece).replace(/[^\S\n]{2,}|[^\S\n ]/g, " ").replaceAll("\n ", "\n");
    before = text.at(-1)!;
    yield text.slice(1);
  }
}
