import { cleanCell, type Delimiter, DELIMITERS, type Head } from "./delimited";
import { refuseFile } from "./input-error";
import type { Source } from "./source";
import { foldWord } from "./words";

/** Each column's own name, with the other names that people give it. */
export type ColumnNames<Column extends string> = Record<Column, string[]>;

export interface Header<Column extends string> {
  delimiter: Delimiter;
  line: number;
  /** As the file spells them. */
  names: string[];
  positions: Partial<Record<Column, number>>;
}

const MOST_TITLE_ROWS = 30;

export function refuseColumns(source: Source, { names, line }: Header<string>, missing: string[]): Error {
  return refuseFile(
    source,
    `the header has no column for ${missing.join(", nor for ")}. It has: ${names.slice(0, 20).join(", ")}`,
    line,
  );
}

/** The header of a file that can have only one layout. */
export function requireHeader<Column extends string, Needed extends Column>(
  source: Source,
  head: Head,
  columns: ColumnNames<Column>,
  needed: Needed[],
): Header<Column> & { positions: Record<Needed, number> } {
  const header = findHeader(source, head, columns);
  if (!header) throw refuseFile(source, `it has no header with the columns ${needed.join(", ")}`, head(",")[0]?.line);
  const missing = needed.filter((column) => header.positions[column] === undefined);
  if (missing.length > 0) throw refuseColumns(source, header, missing);
  return header as Header<Column> & { positions: Record<Needed, number> };
}

/** The row near the top that names the most known columns, under the delimiter that shows them. */
export function findHeader<Column extends string>(
  source: Source,
  head: Head,
  columns: ColumnNames<Column>,
): Header<Column> | undefined {
  const known = new Map<string, Column>();
  for (const [column, synonyms] of Object.entries(columns) as [Column, string[]][]) {
    for (const name of [column, ...synonyms]) known.set(foldWord(name), column);
  }
  const count = (cells: string[]): number => new Set(cells.flatMap((cell) => known.get(foldWord(cell)) ?? [])).size;
  let best: { delimiter: Delimiter; line: number; cells: string[]; count: number } | undefined;
  for (const delimiter of DELIMITERS) {
    for (const { cells, line } of head(delimiter).slice(0, MOST_TITLE_ROWS)) {
      const found = cells.length > 1 && cells.length <= 1000 ? count(cells) : 0;
      if (found > (best?.count ?? 0)) best = { delimiter, line, cells, count: found };
    }
  }
  if (!best) return undefined;

  const names = best.cells.map(cleanCell);
  const positions: Header<Column>["positions"] = {};
  for (const column of Object.keys(columns) as Column[]) {
    const named = [...names.keys()].filter((at) => known.get(foldWord(names[at]!)) === column);
    // A column's own name wins over a synonym, which is then just an extra column.
    const exact = named.filter((at) => foldWord(names[at]!) === foldWord(column));
    const [first, second] = exact.length > 0 ? exact : named;
    if (second !== undefined) {
      const cause = `the columns "${names[first!]}" and "${names[second]}" both mean ${column}. Remove or rename one`;
      throw refuseFile(source, cause, best.line);
    }
    if (first !== undefined) positions[column] = first;
  }
  return { delimiter: best.delimiter, line: best.line, names, positions };
}
