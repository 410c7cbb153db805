import { cleanCell, type Delimiter, DELIMITERS, type Head } from "./delimited";
import { refuseFile, type Source } from "./source";

/** Each column's own name, with the other names that people give it. */
export type ColumnNames<Column extends string> = Record<Column, string[]>;

export interface Header<Column extends string> {
  delimiter: Delimiter;
  line: number;
  /** As the file spells them. */
  names: string[];
  positions: Partial<Record<Column, number>>;
}

/** Letter case, spaces and punctuation mean nothing in a column name or a keyword. */
export function foldWord(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

const MOST_TITLE_ROWS = 30;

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
