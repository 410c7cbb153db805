import type { MadeColumn } from "./apply-mapping";
import { cleanCell, type Delimiter, type Row } from "./delimited";
import { plural } from "./numbers";
import { CellFault, ProblemList } from "./problems";
import type { Progress, Source } from "./source";
import type { Table, Wanted } from "./table";
import { UnknownWords, type WordColumns } from "./unknown-words";

/** Where a file's data are. `line` is the header's, or 0 where there is none. */
export interface Grid {
  delimiter: Delimiter;
  line: number;
  names: string[];
  /** Rows may have any number of cells. */
  ragged?: boolean;
  made?: MadeColumn[];
  words?: WordColumns;
}

export interface Reading extends Grid, Wanted {
  table: Table;
  /** Sees each row before its reader does. */
  prepare?: (cells: string[]) => string[];
}

/** The rows below the header that are data: not a comment, and not the header again, as in joined files. */
export function isDataRow(grid: Reading, { cells, line }: Row): boolean {
  if (line <= grid.line) return false;
  if (grid.table.keyed) return true;
  // "#7" can be a code, so where columns have names or a mapping, only a row of another width is a comment.
  const isBare = grid.line === 0 && !grid.words;
  if (/^#(?!n\/a)/i.test(cells[0]!) && (isBare || cells.length !== grid.names.length)) return false;
  if (line === 1 && /^sep=.?$/.test(cells.join(""))) return false;
  return grid.line === 0 || !grid.names.every((name, at) => name === cleanCell(cells[at]));
}

/** Passes each data row to `read`, and refuses the file with every `CellFault` that it threw. */
export async function forEachDataRow(
  source: Source,
  grid: Reading,
  read: (row: Row) => void,
  onProgress?: Progress,
): Promise<void> {
  const problems = new ProblemList();
  const words = new UnknownWords(grid.words);
  const mapped = Object.values(grid.words?.positions ?? {}).filter((at) => at! < grid.names.length) as number[];
  const width =
    Math.max(
      grid.names.findLastIndex((name) => name !== ""),
      ...mapped,
    ) + 1;
  function take(given: Row): void {
    if (!isDataRow(grid, given)) return;
    let row = given;
    try {
      if (!grid.ragged) checkWidth(given.cells, width);
      if (grid.prepare) row = { ...given, cells: grid.prepare(given.cells) };
      read(row);
    } catch (fault) {
      if (!(fault instanceof CellFault)) throw fault;
      const made = grid.made?.find(({ at }) => at === fault.column);
      const at = made ? made.from : fault.column;
      const cell = at === undefined ? {} : { column: grid.names.at(at), value: given.cells.at(at) };
      const cause = made && at === undefined ? `a constant of the mapping: ${fault.cause}` : fault.cause;
      problems.add({ file: source.name, line: row.line, cause, ...cell });
      words.gather(fault, row, read);
    }
  }
  await grid.table.forEachRow(grid, take, onProgress);
  problems.throwIfAny(words.unmapped());
}

function checkWidth(cells: string[], width: number): void {
  if (cells.length === width || (cells.length > width && cells.slice(width).every((cell) => cell.trim() === "")))
    return;
  const hint = cells.length > width ? ". A value that holds the delimiter needs quotation marks" : "";
  throw new CellFault(`it has ${plural(cells.length, "cell")} where ${width} are expected${hint}`);
}
