import { parseAsBoolean, parseAsInteger, parseAsNativeArrayOf, parseAsString } from "nuqs/server";
import type { Column } from "./column";

/** What the browser and the server both know of a table. */
export interface TableSpec<Row> {
  /** Prefixes the table's state in the URL, and names its CSV file. */
  id: string;
  /** Keep them at module level, or every render sorts afresh. */
  columns: Column<Row>[];
  /** A column's id, with "-" before it for descending order. */
  defaultSort?: string;
  pageSize?: number;
}

export interface TableState {
  q: string;
  sort: string;
  /** From 1. */
  page: number;
  /** Asks the server for every row of a table that it would page. */
  all: boolean;
  /** The chosen values of each facet column. */
  facets: Record<string, string[]>;
}

export const isFiltered = ({ q, facets }: TableState): boolean =>
  q !== "" || Object.values(facets).some((chosen) => chosen.length > 0);

function inUrl<Parsers extends object>(id: string, parsers: Parsers): [Parsers, Record<string, string>] {
  return [parsers, Object.fromEntries(Object.keys(parsers).map((key) => [key, `${id}.${key}`]))];
}

const FACET = parseAsNativeArrayOf(parseAsString);
const VIEW = {
  q: parseAsString.withDefault(""),
  sort: parseAsString.withDefault(""),
  page: parseAsInteger.withDefault(1),
  all: parseAsBoolean.withDefault(false),
};

/** The parsers and keys of a state such as `?users.q=ada&users.role=Evaluator&users.sort=-name&users.page=2`. */
export function addressOf<Row>({ id, columns, defaultSort = "" }: TableSpec<Row>): {
  view: [typeof VIEW, Record<string, string>];
  facets: [Record<string, typeof FACET>, Record<string, string>];
} {
  return {
    view: inUrl(id, { ...VIEW, sort: parseAsString.withDefault(defaultSort) }),
    facets: inUrl(id, Object.fromEntries(columns.filter(({ facet }) => facet).map((column) => [column.id, FACET]))),
  };
}
