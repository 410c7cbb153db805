import { open } from "node:fs/promises";
import { forEachDataRow, isDataRow } from "@/lib/formats/data-rows";
import { askDecimalMark, decimalMarkOf, usualMark } from "@/lib/formats/decimal-mark";
import { cleanCell, readHead, type Row } from "@/lib/formats/delimited";
import { readDecision, type ScoreReader, scoreReader } from "@/lib/formats/score-cell";
import type { FileOptions } from "@/lib/formats/file-options";
import { refuseFile } from "@/lib/formats/input-error";
import { looksLikeScore, type ScoreLayout } from "@/lib/formats/score-layouts/layout";
import { oneClassLayout } from "@/lib/formats/score-layouts/one-class";
import { recogniseScoreLayout } from "@/lib/formats/score-layouts/recognise";
import { type Progress, sizeOf, type Source } from "@/lib/formats/source";
import type { ScoreDirection } from "@/lib/stats/types";
import type { ScoreSink } from "./score-sink";

/** Below this, loading DuckDB takes longer than it saves. */
const DUCKDB_FROM_BYTES = 2_000_000;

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

/** Parquet has its mark at both ends. A text file can begin with a subject called PAR1. */
async function isParquet({ path, name }: Source, bytes: number): Promise<boolean> {
  if (/\.parquet$/i.test(name)) return true;
  const file = await open(path).catch((error: Error) => Promise.reject(refuseFile({ name }, error.message)));
  const hasMark = async (position: number): Promise<boolean> =>
    (await file.read(Buffer.alloc(4), 0, 4, position)).buffer.toString() === "PAR1";
  const marks = await Promise.all([0, Math.max(0, bytes - 4)].map(hasMark)).finally(() => file.close());
  return marks.every(Boolean);
}

export async function inspectScoreFile(source: Source, options: ReadOptions): Promise<ScoreFile> {
  const bytes = await sizeOf(source);
  if (await isParquet(source, bytes)) {
    if (options.listOf) throw refuseFile(source, "it is Parquet, and a bare list of scores is read from text");
    return (await import("./parquet-file")).inspectParquet(source, options);
  }
  const head = await readHead(source, options.encoding);
  const layout = options.listOf
    ? oneClassLayout(source, head, options.listOf === "mated", options.decimal)
    : recogniseScoreLayout(source, head);
  const rows = head(layout.delimiter).filter((row) => isDataRow(layout, row));
  const samples = rows.flatMap(({ cells }) =>
    layout.shape === "matrix" ? cells.slice(1, 200) : [cells.at(layout.valueColumn)],
  );
  const settled = options.decimal ?? decimalMarkOf(source, samples.map(cleanCell), layout.delimiter, true);
  const mark = settled ?? usualMark(layout.delimiter);
  const readScore = scoreReader(mark);
  // Where the first lines show no mark, a later score with the unusual one is a question.
  const readOrAsk: ScoreReader = (cells, column) => {
    const text = cleanCell(cells.at(column));
    if (text.includes(mark === "point" ? "," : ".") && looksLikeScore(text)) throw askDecimalMark(source, text);
    return readScore(cells, column);
  };
  const isWorthScanning =
    layout.shape === "list" &&
    bytes >= DUCKDB_FROM_BYTES &&
    layout.line <= 1 &&
    !layout.ragged &&
    !layout.names.includes("", 1) &&
    !options.encoding;
  return {
    source,
    options,
    layout,
    readValue: layout.values === "decision" ? readDecision : settled ? readScore : readOrAsk,
    estimatedRows: (bytes * rows.length) / rows.reduce((length, { cells }) => length + cells.join().length + 1, 1),
    forEachRow: (read, onProgress) => forEachDataRow(source, { ...layout, ...options }, read, onProgress),
    ...(isWorthScanning && {
      scan: async (sink, onRows) => (await import("./scan-text-file")).scanTextFile(source.path, mark, sink, onRows),
    }),
  };
}
