import { cleanCell } from "./delimited";
import { guessGrid, shapeOf } from "./guess-grid";
import { type Header, namesByPosition, uniqueNames } from "./header";
import type { Unmapped } from "./input-error";
import { LIMITS } from "./limits";
import type { Mapping } from "./mapping";
import type { Table } from "./table";
import { type FileKind, TARGET_COLUMNS } from "./target-columns";

const SAMPLE_ROWS = 8;

/** What no name or contact looks like: a small number, a code such as P007, one letter or a keyword. */
const HARMLESS = /^(\d{1,3}|[a-z]{1,2}[-_]?\d{1,4}|[a-z]|(fe)?male|(wo)?man|yes|no|true|false)$/i;

/** `header` is what was found of one, before any mapping made columns. */
export function describeUnmapped(
  table: Table,
  kind: FileKind,
  header: Header<string> | undefined,
  mapping: Mapping = {},
): Unmapped {
  const { delimiter, first, looksLikeData } = guessGrid(table);
  // One known word can be in a title or in a row of data.
  const positions = Object.entries(header?.positions ?? {});
  const isSure =
    header && (mapping.headerless || positions.length > 1 || (header.line === first.line && !looksLikeData));
  const headerless = isSure ? header.line === 0 && !table.keyed : (mapping.headerless ?? looksLikeData);
  const grid = isSure
    ? header
    : headerless
      ? { delimiter, line: first.line - 1, names: namesByPosition(first.cells) }
      : { delimiter, line: first.line, names: first.cells.map(cleanCell) };
  const columns = uniqueNames(grid.names.slice(0, LIMITS.namedColumns).map((name) => name.slice(0, 190)));
  const targets = columns.map((_, at) => (isSure && positions.find(([, own]) => own === at)?.[0]) || null);
  // A refusal is stored, and who someone is must not be. A mapping may be wrong, and a "participant" may be a name.
  const isOpen = (at: number): boolean =>
    kind !== "crew" ||
    (!Object.hasOwn(mapping.columns ?? {}, columns[at]!) &&
      TARGET_COLUMNS.crew.some(({ name, isIdentity }) => name === targets[at] && !isIdentity && name !== "subject"));
  const shown = (cell: string, at: number): string => (isOpen(at) || HARMLESS.test(cell) ? cell : shapeOf(cell));
  const samples = table
    .head(grid.delimiter)
    .filter(({ line }) => line > grid.line)
    .slice(0, SAMPLE_ROWS)
    .map(({ cells }) => columns.map((_, at) => shown(cleanCell(cells[at]).slice(0, 80), at)));
  const isTarget = (target: string | null): boolean => TARGET_COLUMNS[kind].some(({ name }) => name === target);
  const guessed = Object.fromEntries(columns.map((name, at) => [name, isTarget(targets[at]!) ? targets[at]! : null]));
  const guess = { ...mapping, ...(headerless && { headerless }), columns: guessed };
  return { kind, columns, samples, guess, unknownValues: {} };
}
