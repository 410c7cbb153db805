import { memoize } from "es-toolkit";
import Papa from "papaparse";
import { LIMITS } from "./limits";
import { formatCount } from "./numbers";
import { refuseFile } from "./input-error";
import { type Progress, readText, type Source } from "./source";

/** A space stands for any run of spaces and tabs, with no quoting. */
export const DELIMITERS = [",", ";", "\t", "|", " "] as const;
export type Delimiter = (typeof DELIMITERS)[number];

export interface Row {
  cells: string[];
  /** Where the row starts, counted from 1. */
  line: number;
}

interface Split {
  rows: Row[];
  nextLine: number;
  /** The start of a row that the text does not finish. */
  rest: string;
  badQuoteLine?: number;
}

/** Blank rows are dropped, and counted in the line numbers. */
function split(text: string, delimiter: Delimiter, firstLine: number, isLast: boolean): Split {
  const parser = new Papa.Parser(
    delimiter === " " ? { delimiter: "\n", newline: "\n", fastMode: true } : { delimiter, newline: "\n" },
  );
  const { data, errors, meta } = parser.parse(text, 0, !isLast) as Papa.ParseResult<string[]>;
  const quoted = delimiter !== " " && text.includes('"');
  const result: Split = { rows: [], nextLine: firstLine, rest: text.slice(meta.cursor) };
  data.forEach((fields, at) => {
    if (at === errors[0]?.row) result.badQuoteLine = result.nextLine;
    const cells = delimiter === " " ? fields.join(",").trim().split(/\s+/) : fields;
    if (cells.some((cell) => cell.trim() !== "")) result.rows.push({ cells, line: result.nextLine });
    result.nextLine += quoted ? fields.join("").split("\n").length : 1;
  });
  return result;
}

/** The file from the header's line on, a batch of rows at a time. */
export async function* readRows(
  source: Source,
  { delimiter, line, encoding }: { delimiter: Delimiter; line: number; encoding?: string },
  onProgress?: Progress,
): AsyncGenerator<Row[]> {
  let state: Split = { rows: [], nextLine: 1, rest: "" };
  const take = (text: string, isLast: boolean): Row[] => {
    let [unread, nextLine] = [state.rest + text, state.nextLine];
    for (; nextLine < line && unread.includes("\n"); nextLine++) unread = unread.slice(unread.indexOf("\n") + 1);
    state = split(unread, delimiter, nextLine, isLast);
    if (state.badQuoteLine)
      throw refuseFile(source, "a quotation mark is misplaced or never closed", state.badQuoteLine);
    if (state.rest.length > LIMITS.lineLength) {
      const cause = `the line is longer than ${formatCount(LIMITS.lineLength)} characters, or opens a quotation that never closes`;
      throw refuseFile(source, cause, state.nextLine);
    }
    return state.rows;
  };
  for await (const text of readText(source, encoding, onProgress)) yield take(text, false);
  yield take("", true);
}

/** The first rows of a file, as each delimiter would split them. */
export type Head = (delimiter: Delimiter) => Row[];

export const HEAD_LINES = 500;
const MOST_QUOTED_TITLES = 5;

/** A title such as `"Lab" test` would swallow the header, so a line with a stray quotation mark is left out of the head. */
function headRows(text: string, delimiter: Delimiter): Row[] {
  for (let tries = 0; ; tries++) {
    const { rows, badQuoteLine } = split(text, delimiter, 1, true);
    if (!badQuoteLine || tries === MOST_QUOTED_TITLES) return rows;
    text = text
      .split("\n")
      .with(badQuoteLine - 1, "")
      .join("\n");
  }
}

export async function readHead(source: Source, encoding?: string): Promise<Head> {
  let text = "";
  for await (const piece of readText(source, encoding)) {
    text += piece;
    const lines = text.split("\n", HEAD_LINES + 1);
    const enough = lines.length > HEAD_LINES || (lines.length > 20 && text.length > 200_000);
    if (enough || text.length > 2 * LIMITS.lineLength) {
      if (lines.length === 1)
        throw refuseFile(source, `the line is longer than ${formatCount(LIMITS.lineLength)} characters`, 1);
      text = lines.slice(0, -1).join("\n");
      break;
    }
  }
  if (text.trim() === "") throw refuseFile(source, "it is empty");
  if (text.includes("\0")) throw refuseFile(source, "it holds zero bytes, so it is not plain text in this encoding");
  // Excel's note of the delimiter is no row.
  text = text.replace(/^"?sep=."?(?=\n)/, "");
  return memoize((delimiter: Delimiter) => headRows(text, delimiter));
}

/** A cell without its padding, the quotes that a space or Excel's `="007"` leaves, or the guard that `csvCell` adds. */
export function cleanCell(cell: string | undefined): string {
  let text = (cell ?? "").trim();
  while (text.endsWith('"') && /^=?"./s.test(text)) text = text.slice(text.indexOf('"') + 1, -1).trim();
  return text.startsWith("'") ? text.replace(/^'(?='*[=+\-@])/, "") : text;
}
