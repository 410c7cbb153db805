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
  type Table,
  tableFeatures,
  type TableOptions,
} from "@tanstack/table-core";
import { clamp } from "es-toolkit";
import type { Column } from "./column";
import type { TableSpec, TableState } from "./table-state";

const PAGE_SIZE = 25;

export const features = tableFeatures({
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

export function optionsOf<Row extends object>(
  data: Row[],
  columns: Column<Row>[],
  { q, sort, facets }: Pick<TableState, "q" | "sort" | "facets">,
): TableOptions<typeof features, Row> {
  return {
    features,
    data,
    columns: columns.map(define),
    state: {
      globalFilter: q.trim(),
      columnFilters: Object.entries(facets).flatMap(([id, value]) => (value.length > 0 ? [{ id, value }] : [])),
      sorting: columns.flatMap(({ id }) => (sort === id || sort === `-${id}` ? [{ id, desc: sort !== id }] : [])),
    },
    globalFilterFn: filterFn_includesString,
    getColumnCanGlobalFilter: () => true,
  };
}

/** The rows that pass the filters, in order, and how many would pass with each value of a facet. */
export interface Matches<Row> {
  rows: Row[];
  countsOf: (column: Column<Row>) => Iterable<[value: unknown, count: number]>;
}

export function matchesIn<Row extends object>(
  table: Pick<Table<typeof features, Row>, "getRowModel" | "getColumn">,
): Matches<Row> {
  return {
    rows: table.getRowModel().rows.map((row) => row.original),
    countsOf: ({ id }) => table.getColumn(id)!.getFacetedUniqueValues(),
  };
}

/** All that a table shows at one time. */
export interface PageOfRows<Row> {
  shown: Row[];
  page: number;
  pages: number;
  matching: number;
  total: number;
  facets: Record<string, [value: string, count: number][]>;
}

export function pageOf<Row>(
  { columns, pageSize = PAGE_SIZE }: TableSpec<Row>,
  { rows, countsOf }: Matches<Row>,
  wanted: number,
  total: number,
): PageOfRows<Row> {
  const pages = Math.max(1, Math.ceil(rows.length / pageSize));
  const page = clamp(wanted, 1, pages);
  const facets = columns
    .filter(({ facet }) => facet)
    .map((column) => [column.id, [...countsOf(column)].map(([value, count]) => [String(value ?? ""), count])]);
  const shown = rows.slice((page - 1) * pageSize, page * pageSize);
  return { shown, page, pages, matching: rows.length, total, facets: Object.fromEntries(facets) };
}

/** Every row, or the one page that `serveRows` chose. */
export type Rows<Row> = Row[] | PageOfRows<Row>;
