import { cleanCell } from "./delimited";
import { foldWord, normaliseInstance, textFault } from "./words";
import { LIMITS } from "./limits";
import { CellFault, WordFault } from "./problems";

/** The text of an optional column: "" where the file has no such column. */
export function textAt(cells: string[], column: number | undefined): string {
  if (column === undefined) return "";
  const text = cleanCell(cells[column]).normalize("NFC");
  if (text.length > LIMITS.codeLength) throw new CellFault(`it is longer than ${LIMITS.codeLength} characters`, column);
  if (/\p{Cc}/u.test(text)) throw new CellFault("it holds a line break or another control character", column);
  const fault = textFault(text);
  if (fault) throw new CellFault(`it holds ${fault}`, column);
  return text;
}

/** A person's code. It is text, so 007 is not 7. */
export function codeAt(cells: string[], column: number | undefined): string {
  const code = textAt(cells, column);
  if (code === "") throw new CellFault("the subject code is missing", column);
  if (/^#(N\/A|[A-Z/0]+[!?])$/.test(code)) throw new CellFault("it is a spreadsheet's error, and no code", column);
  return code;
}

export function instanceAt(cells: string[], column: number | undefined): string {
  return normaliseInstance(textAt(cells, column));
}

/** Once a column of whole numbers has a gap, pandas writes 1 as 1.0. */
export function transactionAt(cells: string[], column: number | undefined): string {
  return textAt(cells, column).replace(/^(\d+)\.0$/, "$1");
}

export function attemptAt(cells: string[], column: number | undefined): number {
  if (column === undefined) return 1;
  const digits = /^\+?0*([1-9]\d{0,8})([.,]0*)?$/.exec(textAt(cells, column))?.[1];
  if (!digits) throw new CellFault("attempts are whole numbers, counted from 1", column);
  return Number(digits);
}

/** Each value of a column, with the other words that people use for it. */
export type Keywords<Value extends string> = Record<Value, string[]>;

export function keywordReader<Value extends string>(
  keywords: Keywords<Value>,
): (cells: string[], column: number) => Value {
  const values = Object.keys(keywords) as Value[];
  const known = new Map(values.flatMap((value) => [value, ...keywords[value]].map((word) => [foldWord(word), value])));
  return (cells, column) => {
    const text = textAt(cells, column);
    // Folding drops punctuation, and −1 is not 1.
    const value = known.get(/\p{L}/u.test(text) ? foldWord(text) : text);
    if (value === undefined) throw new WordFault(values, column);
    return value;
  };
}

export const outcomeAt = keywordReader({
  accept: ["accepted", "success", "succeeded", "match", "matched", "pass", "passed", "ok", "yes", "y", "true", "1"],
  reject: [
    "rejected",
    "no match",
    "non-match",
    "mismatch",
    "fail",
    "failed",
    "failure",
    "denied",
    "no",
    "n",
    "false",
    "0",
  ],
  fta: ["failure to acquire", "failed to acquire", "not acquired", "acquisition failure"],
});
