import { givenMark } from "@/lib/formats/columns";
import type { ParquetTable } from "@/lib/formats/containers/parquet";
import { forEachDataRow, isDataRow } from "@/lib/formats/data-rows";
import { askDecimalMark, type DecimalMark, decimalMarkOf, usualMark } from "@/lib/formats/decimal-mark";
import { cleanCell, type Row } from "@/lib/formats/delimited";
import { readDecision, type ScoreReader, scoreReader } from "@/lib/formats/score-cell";
import type { FileOptions } from "@/lib/formats/file-options";
import { refuseFile } from "@/lib/formats/input-error";
import { LIMITS } from "@/lib/formats/limits";
import { formatCount } from "@/lib/formats/numbers";
import { looksLikeScore, type ScoreLayout } from "@/lib/formats/score-layouts/layout";
import { oneClassLayout } from "@/lib/formats/score-layouts/one-class";
import { recogniseScoreLayout } from "@/lib/formats/score-layouts/recognise";
import { isGzipped, type Progress, sizeOf, type Source } from "@/lib/formats/source";
import { openTable, type Table } from "@/lib/formats/table";
import { withUnpacked } from "@/lib/formats/unpacked-file";
import type { ScoreDirection } from "@/lib/stats/types";
import type { ScoreSink } from "./score-sink";

/** Below this, loading DuckDB takes longer than it saves. */
const DUCKDB_FROM_BYTES = 2_000_000;
/** Only for progress and for choosing a reader. */
const USUAL_GZIP_RATIO = 5;

export interface ReadOptions extends FileOptions {
  /** Which side accepts, for the question about infinite scores. Similarity by default. */
  direction?: ScoreDirection;
  /** The campaign's codes, for the question about codes that nearly match. */
  roster?: string[];
  /** Attack rows that an export left out of the file, so that the count of rows read stays true. */
  attackRows?: number;
  /** The file is a bare list of scores of this class. */
  listOf?: "mated" | "non-mated";
}

/** What the first lines of a score file tell. */
export interface ScoreFile {
  source: Source;
  options: ReadOptions;
  layout: ScoreLayout;
  readValue: ScoreReader;
  estimatedRows: number;
  /** Takes any file, and refuses it with every `CellFault` that `read` threw. */
  forEachRow(read: (row: Row) => void, onProgress?: Progress): Promise<void>;
  /** The fast way, where there is one. False means that the file is irregular, and the sink is spoilt. */
  scan?(sink: ScoreSink, onRows: (soFar: number) => void): Promise<boolean>;
}

function scannerOf(
  table: Table,
  layout: ScoreLayout,
  bytes: number,
  mark: DecimalMark,
  encoding?: string,
): ScoreFile["scan"] {
  const { source, container } = table;
  if (layout.shape === "matrix") return undefined;
  if (container === "parquet" && !layout.valueText && !layout.templateColumns) {
    return (sink, onRows) =>
      withUnpacked(source, async (path) =>
        (await import("./parquet-file")).scanParquet(path, table as ParquetTable, sink, onRows),
      );
  }
  const isPlainValue = !layout.valueText || layout.returnCode !== undefined;
  if (container !== "text" || !isPlainValue || bytes < DUCKDB_FROM_BYTES) return undefined;
  return (sink, onRows) =>
    withUnpacked(source, async (path) =>
      (await import("./scan-text-file")).scanTextFile(path, mark, sink, onRows, encoding),
    );
}

export async function inspectScoreFile(source: Source, options: ReadOptions): Promise<ScoreFile> {
  const table = await openTable(source, options);
  if (table.rowCount! > LIMITS.scoreRows)
    throw refuseFile(source, `it has more than ${formatCount(LIMITS.scoreRows)} comparisons`);
  if (options.listOf && table.keyed) throw refuseFile(source, "a bare list of scores is read from text or a workbook");
  const given = givenMark(table, options);
  const layout = options.listOf
    ? oneClassLayout(source, table.head, options.listOf === "mated", given)
    : recogniseScoreLayout(table, options);
  const valueText = layout.shape === "list" ? layout.valueText : undefined;
  const columns =
    layout.shape === "list" && !valueText
      ? [...layout.probeColumns, ...layout.referenceColumns, layout.valueColumn, ...(layout.templateColumns ?? [])]
      : undefined;
  const grid = { ...layout, table, columns };
  const rows = table.head(layout.delimiter).filter((row) => isDataRow(grid, row));
  const samples = rows.flatMap(({ cells }) =>
    layout.shape === "matrix" ? cells.slice(1, 200) : [cells.at(layout.valueColumn)],
  );
  const settled = given ?? decimalMarkOf(source, samples.map(cleanCell), layout.delimiter, true);
  const mark = settled ?? usualMark(layout.delimiter);
  const readScore = scoreReader(mark);
  // Where the first lines show no mark, a later score with the unusual one is a question.
  const readOrAsk: ScoreReader = (cells, column) => {
    const text = cleanCell(cells.at(column));
    if (text.includes(mark === "point" ? "," : ".") && looksLikeScore(text)) throw askDecimalMark(source, text);
    return readScore(cells, column);
  };
  const readCell = layout.values === "decision" ? readDecision : settled ? readScore : readOrAsk;
  const bytes = (await sizeOf(source)) * ((await isGzipped(source)) ? USUAL_GZIP_RATIO : 1);
  const rowBytes = rows.reduce((length, { cells }) => length + cells.join().length + 1, 1) / rows.length;
  return {
    source,
    options,
    layout,
    readValue: valueText ? (cells, column) => readCell(cells.with(column, valueText(cells)), column) : readCell,
    estimatedRows: table.rowCount ?? bytes / rowBytes,
    forEachRow: (read, onProgress) => forEachDataRow(source, grid, read, onProgress),
    scan: scannerOf(table, layout, bytes, mark, options.encoding),
  };
}
