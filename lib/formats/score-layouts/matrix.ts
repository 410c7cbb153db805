import { codeAt } from "../cells";
import { CellFault } from "../problems";
import { cleanCell, DELIMITERS, type Head } from "../delimited";
import { looksLikeScore, type MatrixLayout } from "./layout";

/** Nothing but its label tells a spreadsheet's summary row or column from a person's. */
export function matrixCodeAt(cells: string[], column: number): string {
  const code = codeAt(cells, column);
  if (!/^(grand )?(totals?|sum|mean|average|avg|median|min(imum)?|max(imum)?|count):?$/i.test(code)) return code;
  throw new CellFault(`"${code}" looks like a summary and not a subject. Remove that row or column`);
}

/** A row of reference ids after an empty corner, over rows that hold a probe id and scores. */
export function matrixLayout(head: Head): MatrixLayout | undefined {
  for (const delimiter of DELIMITERS) {
    const rows = head(delimiter);
    const at = rows.slice(0, 30).findIndex(({ cells }) => cleanCell(cells[0]) === "" && cleanCell(cells[1]) !== "");
    const [header, first] = [rows[at], rows[at + 1]];
    if (!header || !first) continue;
    const values = first.cells.slice(1).map(cleanCell).filter(Boolean);
    if (values.filter(looksLikeScore).length < values.length / 2) continue;
    const names = header.cells.map(cleanCell);
    // A table saved by pandas has an empty corner too, over row numbers that name no column.
    const labels = rows.slice(at + 1).map(({ cells }) => cleanCell(cells[0]));
    if (labels.every((label, row) => label === String(row) && !names.includes(label))) continue;
    return { shape: "matrix", label: "Matrix", identified: true, values: "score", delimiter, line: header.line, names };
  }
  return undefined;
}
