import { isDataRow } from "@/lib/formats/data-rows";
import { askDecimalMark, type DecimalMark, decimalMarkOf, usualMark } from "@/lib/formats/decimal-mark";
import { cleanCell, readHead } from "@/lib/formats/delimited";
import { readDecision, type ScoreReader, scoreReader } from "@/lib/formats/score-cell";
import type { FileOptions } from "@/lib/formats/file-options";
import { looksLikeScore, type ScoreLayout } from "@/lib/formats/score-layouts/layout";
import { oneClassLayout } from "@/lib/formats/score-layouts/one-class";
import { recogniseScoreLayout } from "@/lib/formats/score-layouts/recognise";
import { sizeOf, type Source } from "@/lib/formats/source";
import type { ScoreDirection } from "@/lib/stats/types";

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
  mark: DecimalMark;
  readValue: ScoreReader;
  bytes: number;
  estimatedRows: number;
}

export async function inspectScoreFile(source: Source, options: ReadOptions): Promise<ScoreFile> {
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
  const bytes = await sizeOf(source);
  return {
    source,
    options,
    layout,
    mark,
    readValue: layout.values === "decision" ? readDecision : settled ? readScore : readOrAsk,
    bytes,
    estimatedRows: (bytes * rows.length) / rows.reduce((length, { cells }) => length + cells.join().length + 1, 1),
  };
}
