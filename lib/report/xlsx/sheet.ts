import { sum } from "es-toolkit";
import type { CellObject, Sheet } from "write-excel-file/node";
import { COLOURS } from "@/lib/charts/theme";
import { toCell, type Value } from "./cells";

export interface DataSheet {
  name: string;
  titles: string[];
  rows: Value[][];
}

const WIDEST = 72;
const DATE_WIDTH = 19;
const NUMBER_WIDTH = 11;

function widthOf({ value }: CellObject): number {
  if (typeof value === "string") return value.length;
  return value instanceof Date ? DATE_WIDTH : value === undefined ? 0 : NUMBER_WIDTH;
}

/** In points, up to Excel's limit. LibreOffice does not fit a row to its wrapped text. */
function heightOf(row: CellObject[]): number {
  const lines = row.map(({ value }) =>
    typeof value === "string" ? sum(value.split("\n").map(({ length }) => Math.ceil(length / (WIDEST - 3)))) : 1,
  );
  return Math.min(409, 3 + 13 * Math.max(1, ...lines));
}

/** `mark` heads every sheet, so that one copied out of the workbook still says if it is a draft or synthetic. */
export function layOut({ name, titles, rows }: DataSheet, mark: string): Sheet<never> {
  const body = (rows.length > 0 ? rows : [["None"]]).map((row) => row.map(toCell));
  const columns = titles.map((title, at) => {
    const cells = body.map((row) => row[at] ?? {});
    const longest = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), title.length);
    return { title, width: Math.min(WIDEST, longest + 4), numeric: cells.some(({ type }) => type && type !== String) };
  });
  const header = columns.map(({ title, numeric }): CellObject => ({
    value: title,
    indent: 1,
    align: numeric ? "right" : "left",
    fontWeight: "bold",
    backgroundColor: COLOURS.wash,
    bottomBorderStyle: "thin",
    bottomBorderColor: COLOURS.line,
  }));
  return {
    sheet: name,
    data: [
      [{ ...toCell(mark), wrap: false, align: "left", indent: 1, fontWeight: "bold", textColor: COLOURS.accent }],
      header,
      ...body.map((row) =>
        row.map((cell, at): CellObject => ({
          ...cell,
          height: heightOf(row),
          indent: 1,
          alignVertical: "top",
          align: columns[at]!.numeric ? "right" : "left",
        })),
      ),
    ],
    columns: columns.map(({ width }) => ({ width })),
    stickyRowsCount: 2,
    orientation: "landscape",
  };
}
