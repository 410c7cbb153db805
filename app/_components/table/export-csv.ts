import Papa from "papaparse";
import { saveFile } from "../ui/save-file";
import type { Column } from "./column";

/** Text that a spreadsheet would run as a formula gets an apostrophe before it. Numbers stay numbers. */
export function exportCsv<Row>(name: string, columns: Column<Row>[], rows: Row[]): void {
  const csv = Papa.unparse(
    [columns.map(({ header }) => header), ...rows.map((row) => columns.map(({ value }) => value(row)))],
    // The library's own pattern misses a formula that holds a line break.
    { escapeFormulae: /^[=+\-@\t\r]/ },
  );
  // Excel needs the byte-order mark to read UTF-8.
  saveFile(new Blob(["\ufeff", csv], { type: "text/csv" }), `${name}.csv`);
}
