import {
  type ColumnDef,
  columnFacetingFeature,
  columnFilteringFeature,
  createFacetedRowModel,
  createFacetedUniqueValues,
  createFilteredRowModel,
  createSortedRowModel,
  filterFn_includesString,
  globalFilteringFeature,
  rowSortingFeature,
  sortFn_alphanumeric,
  sortFn_basic,
  tableFeatures,
  useTable,
} from "@tanstack/react-table";
import { useMemo } from "react";
import type { Column } from "./column";
import type { TableState } from "./use-table-state";

const features = tableFeatures({
  columnFilteringFeature,
  globalFilteringFeature,
  columnFacetingFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  facetedRowModel: createFacetedRowModel(),
  facetedUniqueValues: createFacetedUniqueValues(),
  sortedRowModel: createSortedRowModel(),
});

function define<Row extends object>({ id, value, numeric }: Column<Row>): ColumnDef<typeof features, Row> {
  return {
    id,
    accessorFn: (row) => value(row) ?? undefined,
    sortUndefined: "last",
    sortFn: numeric ? sortFn_basic : sortFn_alphanumeric,
    filterFn: (row, _, chosen: string[]) => chosen.includes(String(row.getValue(id) ?? "")),
  };
}

/** The rows that pass the filters, in order, and how many would pass with each value of a facet. */
export function useRowModel<Row extends object>(
  data: Row[],
  columns: Column<Row>[],
  { search, sort, facets }: TableState,
): { rows: Row[]; facetCounts: (columnId: string) => Map<string, number> } {
  const definitions = useMemo(() => columns.map(define), [columns]);
  const state = useMemo(
    () => ({
      globalFilter: search.trim(),
      columnFilters: Object.entries(facets).flatMap(([id, value]) => (value.length > 0 ? [{ id, value }] : [])),
      sorting: columns.flatMap(({ id }) => (sort === id || sort === `-${id}` ? [{ id, desc: sort !== id }] : [])),
    }),
    [columns, search, sort, facets],
  );
  const table = useTable({
    features,
    data,
    columns: definitions,
    state,
    globalFilterFn: filterFn_includesString,
    getColumnCanGlobalFilter: () => true,
  });
  return {
    rows: table.getRowModel().rows.map((row) => row.original),
    facetCounts: (id) =>
      new Map([...(table.getColumn(id)?.getFacetedUniqueValues() ?? [])].map(([key, n]) => [String(key ?? ""), n])),
  };
}
