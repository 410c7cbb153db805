import { parseAsInteger, parseAsNativeArrayOf, parseAsString, useQueryStates } from "nuqs";

export interface TableState {
  search: string;
  /** A column's id, with "-" before it for descending order. */
  sort: string;
  /** From 1. */
  page: number;
  /** The chosen values of each facet column. */
  facets: Record<string, string[]>;
}

function prefixed(tableId: string, keys: string[]): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, `${tableId}.${key}`]));
}

/** Keeps a table's state in the URL, as `?users.q=ada&users.role=evaluator&users.sort=-name&users.page=2`. */
export function useTableState(
  tableId: string,
  facetIds: string[],
  defaultSort: string,
): [TableState, (change: Partial<TableState>) => void] {
  const [{ q, sort, page }, setView] = useQueryStates(
    {
      q: parseAsString.withDefault(""),
      sort: parseAsString.withDefault(defaultSort),
      page: parseAsInteger.withDefault(1),
    },
    { urlKeys: prefixed(tableId, ["q", "sort", "page"]) },
  );
  const [facets, setFacets] = useQueryStates(
    Object.fromEntries(facetIds.map((id) => [id, parseAsNativeArrayOf(parseAsString)])),
    { urlKeys: prefixed(tableId, facetIds) },
  );

  function update(change: Partial<TableState>): void {
    // Other rows, or another order, start again at the first page.
    void setView({ q: change.search ?? q, sort: change.sort ?? sort, page: change.page ?? 1 });
    if (change.facets) void setFacets(change.facets);
  }
  return [{ search: q, sort, page, facets }, update];
}
