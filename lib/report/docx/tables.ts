import {
  type ITableCellOptions,
  type ITableOptions,
  type Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
} from "docx";
import { sum } from "es-toolkit";
import { COLOURS } from "@/lib/charts/theme";
import type { BlockOf } from "../contents";
import type { Cell, Fact } from "../model";
import { CELL_PADDING, columnWidths, linesOf } from "./column-widths";
import { rule, TEXT_WIDTH, WASH } from "./styles";
import { runs, styled } from "./text";

const LABEL_WIDTH = 2900;
/** A table of no more rows stays on one page. */
const FEW_ROWS = 10;

export function grid(widths: number[], rows: TableRow[], options: Partial<ITableOptions>): Table {
  return new Table({
    ...options,
    rows,
    columnWidths: widths,
    layout: "fixed",
    width: { type: "dxa", size: sum(widths) },
    borders: { ...TableBorders.NONE, ...options.borders },
  });
}

export function cellOf(width: number, children: Paragraph[], options: Partial<ITableCellOptions> = {}): TableCell {
  return new TableCell({ ...options, children, width: { type: "dxa", size: width } });
}

/** Word cuts off a row that may not split and is taller than the page. This takes every character to be a wide one. */
function fitsOnPage(cells: Cell[], widths: number[]): boolean {
  return cells.every((cell, at) => {
    const lines = linesOf(cell).flatMap((text) => text.split("\n"));
    return sum(lines.map(({ length }) => Math.ceil(((length + 1) * 190) / (widths[at]! - 2 * CELL_PADDING)))) < 50;
  });
}

export function factsTable(facts: Fact[]): Table {
  const widths = [LABEL_WIDTH, TEXT_WIDTH - LABEL_WIDTH];
  const rows = facts.map(
    ({ label, value }) =>
      new TableRow({
        cantSplit: fitsOnPage([label, value], widths),
        children: [runs(label, { color: COLOURS.muted }), runs(value)].map((text, at) =>
          cellOf(widths[at]!, [styled("Fact", text)]),
        ),
      }),
  );
  return grid(widths, rows, {
    margins: { top: 60, bottom: 50, left: 0, right: CELL_PADDING },
    borders: { insideHorizontal: rule(COLOURS.grid) },
  });
}

export function dataTable(table: BlockOf<"table">): Table {
  const { columns, rows } = table;
  const widths = columnWidths(table);
  const cells = (row: Cell[], keepNext: boolean, options?: Partial<ITableCellOptions>): TableCell[] =>
    row.map((cell, at) => {
      const alignment = columns[at]!.kind === "number" ? "right" : "left";
      const paragraphs = linesOf(cell).map((text, line) =>
        styled("TableText", runs(text, { bold: typeof cell !== "string" && line === 0 }), { alignment, keepNext }),
      );
      return cellOf(widths[at]!, paragraphs, options);
    });
  const header = cells(
    columns.map(({ title }) => ({ strong: title })),
    true,
    { shading: WASH, verticalAlign: "bottom", borders: { bottom: rule(COLOURS.line) } },
  );
  const together = rows.length <= FEW_ROWS && rows.flat().flatMap(linesOf).join("").length < 1000;
  return grid(
    widths,
    [
      new TableRow({ tableHeader: true, cantSplit: true, children: header }),
      ...rows.map(
        (row, at) =>
          new TableRow({ cantSplit: fitsOnPage(row, widths), children: cells(row, together && at < rows.length - 1) }),
      ),
    ],
    {
      margins: { top: 70, bottom: 60, left: CELL_PADDING, right: CELL_PADDING },
      borders: { insideHorizontal: rule(COLOURS.grid), bottom: rule(COLOURS.grid) },
    },
  );
}
