import { cleanCell, type Delimiter, DELIMITERS, type Row } from "./delimited";
import { guessGrid } from "./guess-grid";
import { type InputError, refuseFile } from "./input-error";
import { LIMITS } from "./limits";
import type { Mapping } from "./mapping";
import type { Source } from "./source";
import type { Table } from "./table";
import { foldWord } from "./words";

/** Each column's own name, with the other names that people give it. */
export type ColumnNames<Column extends string> = Record<Column, string[]>;

export interface Header<Column extends string> {
  delimiter: Delimiter;
  line: number;
  /** As the file spells them. */
  names: string[];
  positions: Partial<Record<Column, number>>;
  /** Why the file cannot be read by these positions. */
  fault?: string;
}

const MOST_TITLE_ROWS = 30;

export function refuseColumns(source: Source, { names, line }: Header<string>, missing: string[]): InputError {
  return refuseFile(
    source,
    `the header has no column for ${missing.join(", nor for ")}. It has: ${names.slice(0, 20).join(", ")}`,
    line,
  );
}

export const namesByPosition = (cells: string[]): string[] => cells.map((_, at) => String(at + 1));

/** What a mapping calls each column: one without a name by its position, and the second "score" as "score (2)". */
export function uniqueNames(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((given, at) => {
    const name = given || String(at + 1);
    const count = seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!;
    return count > 1 ? `${name} (${count})` : name;
  });
}

/** The row near the top that names the most known columns, under the delimiter that shows them. */
function headerRow(table: Table, known: Map<string, string>): (Row & { delimiter: Delimiter }) | undefined {
  const count = (cells: string[]): number => new Set(cells.flatMap((cell) => known.get(foldWord(cell)) ?? [])).size;
  let best: (Row & { delimiter: Delimiter; count: number }) | undefined;
  for (const delimiter of DELIMITERS) {
    for (const { cells, line } of table.head(delimiter).slice(0, table.keyed ? 1 : MOST_TITLE_ROWS)) {
      const found = cells.length > 1 && cells.length <= LIMITS.namedColumns ? count(cells) : 0;
      if (found > (best?.count ?? 0)) best = { delimiter, line, cells, count: found };
    }
  }
  return best;
}

export function findHeader<Column extends string>(
  table: Table,
  columns: ColumnNames<Column>,
  mapping: Mapping = {},
): Header<Column> | undefined {
  const known = new Map<string, Column>();
  for (const [column, synonyms] of Object.entries(columns) as [Column, string[]][]) {
    for (const name of [column, ...synonyms]) known.set(foldWord(name), column);
  }
  const mapped = Object.entries(mapping.columns ?? {}) as [string, Column | null][];
  // A position, which stands for a column without a name, would be found in any row of numbers.
  const words = mapped.map(([name]) => foldWord(name)).filter((word) => /\D/.test(word));
  const guess = mapping.headerless && !table.keyed ? guessGrid(table) : undefined;
  const row = guess
    ? { delimiter: guess.delimiter, line: 0, cells: namesByPosition(guess.first.cells) }
    : headerRow(table, new Map([...known, ...words.map((word) => [word, word] as const)]));
  if (!row) return undefined;

  const names = row.cells.map(cleanCell);
  const header: Header<Column> = { delimiter: row.delimiter, line: row.line, names, positions: {} };
  const unique = uniqueNames(names);
  const settled = new Set<number>();
  for (const [name, column] of mapped) {
    const isAlike = (each: string): boolean =>
      foldWord(each) === foldWord(name) && !Object.hasOwn(mapping.columns!, each);
    const at = unique.includes(name) ? unique.indexOf(name) : unique.findIndex(isAlike);
    settled.add(at);
    if (column && at >= 0) header.positions[column] = at;
    else if (column) header.fault = `the mapping takes ${column} from "${name}", and the file has no such column`;
  }
  for (const column of Object.keys(columns) as Column[]) {
    if (header.positions[column] !== undefined) continue;
    const named = [...names.keys()].filter((at) => !settled.has(at) && known.get(foldWord(names[at]!)) === column);
    // A column's own name wins over a synonym, which is then just an extra column.
    const exact = named.filter((at) => foldWord(names[at]!) === foldWord(column));
    const [first, second] = exact.length > 0 ? exact : named;
    if (second !== undefined)
      header.fault = `the columns "${names[first!]}" and "${names[second]}" both mean ${column}. Remove or rename one`;
    else if (first !== undefined) header.positions[column] = first;
  }
  return header;
}
