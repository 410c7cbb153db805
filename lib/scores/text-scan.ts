import { range } from "es-toolkit";
import type { DecimalMark } from "@/lib/formats/decimal-mark";
import { sqlPath, sqlText } from "@/lib/formats/duckdb";
import type { ListLayout } from "@/lib/formats/score-layouts/layout";
import type { Scan } from "./scan-with-duckdb";

interface Shape {
  mark: DecimalMark;
  /** Lines above the data. */
  skipped: number;
  /** The cells of a usual row. */
  width: number;
}

/**
 * A text file in SQL. A row is odd if the row-by-row reader might pass over it, split it otherwise or refuse its shape.
 * The cells that a row lacks are null, and one spare column shows a row that has too many.
 */
export function textScan(
  path: string,
  layout: ListLayout,
  { mark, skipped, width }: Shape,
  takeOdd: (cells: string[]) => void,
): Scan {
  const { delimiter, names, line, ragged, returnCode, templateColumns } = layout;
  const isSpaced = delimiter === " ";
  const isDecision = layout.values === "decision";
  const quote = isSpaced ? "" : '"';
  const columns = range(width + 1);
  const valueColumn = layout.valueColumn < 0 ? width - 1 : layout.valueColumn;
  const used = [...layout.probeColumns, ...layout.referenceColumns, valueColumn];
  const filled = Math.max(...used, names.findLastIndex(Boolean), returnCode ?? 0) + 1;
  const named = names[valueColumn] ? valueColumn : names.findIndex(Boolean);
  const signs = [
    `c${filled - 1} IS NULL`,
    ...columns.slice(filled).map((at) => (ragged && !isSpaced ? `c${at} IS NOT NULL` : `c${at} <> ''`)),
    "starts_with(c0, '#')",
    // The header again, and a blank row. Among scores they are odd already, for want of a number.
    line > 0 &&
      (isDecision || named !== valueColumn || /\d/.test(names[named]!)) &&
      `contains(c${named}, ${sqlText(names[named]!)})`,
    isDecision && `NOT regexp_matches(c${valueColumn}, '[!-~]')`,
    templateColumns?.map((at) => (isSpaced ? `c${at}` : `trim(c${at})`)).join(" = "),
    returnCode !== undefined && `c${returnCode} <> '0'`,
    ...range(filled).map((at) => isSpaced && !used.includes(at) && `NOT regexp_full_match(c${at}, '[!-~]+')`),
  ];
  return {
    from: `read_csv(${sqlPath(path)}, auto_detect = false, compression = 'none', hive_partitioning = false,
      buffer_size = 8000000, header = false, skip = ${skipped}, delim = '${delimiter}', quote = '${quote}',
      escape = '${quote}', null_padding = true, nullstr = chr(10), columns = {${columns.map((at) => `c${at}: 'VARCHAR'`)}})`,
    text: (at) => `c${at}`,
    valueColumn,
    mark,
    mend(cells) {
      if (isSpaced && cells.some((cell) => !/^\S+$/.test(cell))) throw new Error("The row is spaced otherwise");
      return cells;
    },
    odd: {
      when: signs.filter(Boolean).join(" OR "),
      // A cell with a line break in it fails the count of lines.
      text: `concat_ws(chr(10), ${columns.map((at) => `c${at}`)})`,
      take(text) {
        if (text.trim() !== "") takeOdd(isSpaced ? text.trim().split(/\s+/) : text.split("\n"));
      },
    },
  };
}
