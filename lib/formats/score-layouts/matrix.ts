import { cleanCell, DELIMITERS, type Head } from "../delimited";
import { looksLikeScore, type MatrixLayout } from "./layout";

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
    return { shape: "matrix", label: "Matrix", identified: true, values: "score", delimiter, line: header.line, names };
  }
  return undefined;
}
