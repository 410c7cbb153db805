import { cleanCell, type Delimiter, readRows, type Row } from "./delimited";
import { plural } from "./numbers";
import { CellFault, ProblemList } from "./problems";
import type { Progress, Source } from "./source";

/** Where a file's data are. `line` is the header's, or 0 where there is none. */
export interface Grid {
  delimiter: Delimiter;
  line: number;
  names: string[];
  /** Rows may have any number of cells. */
  ragged?: boolean;
}

/** The rows below the header that are data: not a comment, and not the header again, as in joined files. */
export function isDataRow(grid: Grid, { cells, line }: Row): boolean {
  if (line <= grid.line) return false;
  // "#7" can be a code, so in a table with a header only a row of another width is a comment.
  if (/^#(?!n\/a)/i.test(cells[0]!) && (grid.line === 0 || cells.length !== grid.names.length)) return false;
  return grid.line === 0 || !grid.names.every((name, at) => name === cleanCell(cells[at]));
}

/** Passes each data row to `read`, and refuses the file with every `CellFault` that it threw. */
export async function forEachDataRow(
  source: Source,
  grid: Grid & { encoding?: string },
  read: (row: Row) => void,
  onProgress?: Progress,
): Promise<void> {
  const problems = new ProblemList();
  const width = grid.names.findLastIndex((name) => name !== "") + 1;
  for await (const rows of readRows(source, grid, onProgress)) {
    for (const row of rows) {
      if (!isDataRow(grid, row)) continue;
      try {
        if (!grid.ragged) checkWidth(row.cells, width);
        read(row);
      } catch (fault) {
        if (!(fault instanceof CellFault)) throw fault;
        const { cause, column: at } = fault;
        const cell = at === undefined ? {} : { column: grid.names.at(at), value: row.cells.at(at) };
        problems.add({ file: source.name, line: row.line, cause, ...cell });
      }
    }
  }
  problems.throwIfAny();
}

function checkWidth(cells: string[], width: number): void {
  if (cells.length === width || (cells.length > width && cells.slice(width).every((cell) => cell.trim() === "")))
    return;
  const hint = cells.length > width ? ". A value that holds the delimiter needs quotation marks" : "";
  throw new CellFault(`it has ${plural(cells.length, "cell")} where ${width} are expected${hint}`);
}
