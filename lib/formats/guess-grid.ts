import { countBy, maxBy } from "es-toolkit";
import { cleanCell, type Delimiter, DELIMITERS, type Row } from "./delimited";
import type { Table } from "./table";

/** A value's form without its content: "Ann Lee, 41" is "Xxx Xxx, 99". */
export function shapeOf(text: string): string {
  return text.replace(/[\p{L}\p{M}\p{N}]/gu, (sign) => (/\p{N}/u.test(sign) ? "9" : /\p{Lu}/u.test(sign) ? "X" : "x"));
}

export interface GuessedGrid {
  delimiter: Delimiter;
  /** The first row of the table proper, which may be its header. */
  first: Row;
  looksLikeData: boolean;
}

/** Where the table is, in a file with no column that we know: the delimiter under which most rows are equally wide. */
export function guessGrid({ head, keyed }: Table): GuessedGrid {
  const candidates = DELIMITERS.map((delimiter) => {
    const widths = Object.entries(countBy(head(delimiter), ({ cells }) => cells.length));
    const [width = 1, rows = 0] = maxBy(widths, ([each, count]) => count + Number(each) / 1e6)?.map(Number) ?? [];
    const share = width > 1 ? rows / head(delimiter).length : 0;
    // Decimal commas and spaces split every data row alike too, so a rarer delimiter wins over them.
    return { delimiter, width, merit: share * (delimiter === " " ? 0.5 : delimiter === "," ? 0.7 : 1) };
  });
  const { delimiter, width } = maxBy(candidates, ({ merit }) => merit)!;
  const rows = head(delimiter);
  const isFull = ({ cells }: Row): boolean => cells.length === width && cells.filter(cleanCell).length > width / 2;
  const at = keyed ? 0 : Math.max(0, rows.findIndex(isFull));
  const first = rows[at] ?? { cells: [], line: 1 };
  const isValue = (cell: string, column: number): boolean =>
    /^([+-]?\d[\d.,:/ TZ+-]*|(fe)?male|(wo)?man|[fm])$|@.*\./i.test(cell.slice(0, 100)) ||
    (/\d/.test(cell) && shapeOf(cell) === shapeOf(cleanCell(rows[at + 1]?.cells[column])));
  return { delimiter, first, looksLikeData: !keyed && first.cells.map(cleanCell).some(isValue) };
}
