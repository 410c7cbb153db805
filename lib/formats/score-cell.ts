import { outcomeAt } from "./cells";
import { type DecimalMark, parseNumber } from "./decimal-mark";
import { cleanCell } from "./delimited";
import { CellFault } from "./problems";

/** Reads one cell as a score, or as NaN for a comparison that failed. */
export type ScoreReader = (cells: string[], column: number) => number;

const FAILED = /^([+-]?nan|na|n\/a|#n\/a|null|none|)$/i;

export function parseScore(text: string, mark: DecimalMark): number | null {
  const score = parseNumber(text, mark);
  if (score !== null) return score;
  if (/^[+-]?(inf|infinity)$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  return FAILED.test(text) ? NaN : null;
}

export function scoreReader(mark: DecimalMark): ScoreReader {
  return (cells, column) => {
    const text = cleanCell(cells.at(column));
    const score = parseScore(text, mark);
    if (score !== null) return score;
    const otherMark = parseNumber(text, mark === "comma" ? "point" : "comma") !== null;
    if (otherMark && mark === "plain") throw new CellFault("the score is stored as text, and not as a number", column);
    throw new CellFault(
      otherMark ? `the other scores are read with a decimal ${mark}` : "the score is not a number",
      column,
    );
  };
}

export const readDecision: ScoreReader = (cells, column) =>
  FAILED.test(cleanCell(cells.at(column))) ? NaN : { accept: 1, reject: 0, fta: NaN }[outcomeAt(cells, column)];
