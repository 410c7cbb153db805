import Papa from "papaparse";

export type CsvValue = string | number | boolean | null;

/** A spreadsheet would run text that starts like a formula. An apostrophe stops that, and `cleanCell` takes it off again. */
function csvCell(value: CsvValue): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" ? value.replace(/^(?='*[=+\-@]|[\t\r])/, "'") : String(value ?? "");
}

/** A container other than text has no such guard, so an apostrophe of its own is given one. */
export function asCsvCell(text: string): string {
  return text.startsWith("'") ? text.replace(/^(?='+[=+\-@])/, "'") : text;
}

export function csvLine(values: CsvValue[]): string {
  return Papa.unparse([values.map(csvCell)]);
}

/** A table with one column for each entry of `columns`. */
export function toCsv<Row>(rows: Row[], columns: Record<string, (row: Row) => CsvValue>): string {
  const cells = rows.map((row) => Object.values(columns).map((valueOf) => csvCell(valueOf(row))));
  return `${Papa.unparse([Object.keys(columns), ...cells], { newline: "\n" })}\n`;
}
