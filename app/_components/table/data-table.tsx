"use client";

import { Download, Search, X } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, plural } from "@/lib/formats/numbers";
import { Button } from "../ui/button";
import { type Column, visibilityOf } from "./column";
import { exportCsv } from "./export-csv";
import { FacetFilter } from "./facet-filter";
import { Pager } from "./pager";
import { RowTick, SelectionBar, useSelection } from "./selection";
import { SortHeader } from "./sort-header";
import { ActionsTd, ActionsTh, Table, Td, Th } from "./table";
import { useRowModel } from "./use-row-model";
import { useTableState } from "./use-table-state";

const PAGE_SIZE = 25;

interface DataTableProps<Row> {
  /** Prefixes the table's state in the URL, and names its CSV file. */
  id: string;
  label: string;
  /** Keep them at module level, or every render sorts afresh. */
  columns: Column<Row>[];
  rows: Row[];
  rowKey: (row: Row) => string | number;
  /** A column's id, with "-" before it for descending order. */
  defaultSort?: string;
  pageSize?: number;
  actions?: (row: Row) => ReactNode;
  /** Lets rows be ticked, and offers these actions for those that are ticked and pass the filters. */
  selectionActions?: (rows: Row[]) => ReactNode;
  /** Shown in place of a table without rows. */
  empty?: ReactNode;
}

/** Sorts, searches, filters, pages and exports. It belongs in a `flush` card. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const { id, label, columns, rowKey, actions, selectionActions, pageSize = PAGE_SIZE } = props;
  const facetColumns = columns.filter((column) => column.facet);
  const facetIds = facetColumns.map((column) => column.id);
  const [state, update] = useTableState(id, facetIds, props.defaultSort ?? "");
  const { rows, facetCounts } = useRowModel(props.rows, columns, state);
  const selection = useSelection(rows, rowKey);
  if (props.rows.length === 0 && props.empty) return props.empty;

  const pages = Math.max(1, Math.ceil(rows.length / pageSize));
  const page = Math.min(Math.max(state.page, 1), pages);
  const filtered = state.search !== "" || Object.values(state.facets).some((chosen) => chosen.length > 0);
  const clear = (): void => update({ search: "", facets: Object.fromEntries(facetIds.map((facet) => [facet, []])) });

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 px-5 py-3">
        <div className="relative w-56">
          <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-slate-500" />
          <input
            type="search"
            aria-label={`Search ${label}`}
            placeholder="Search"
            value={state.search}
            onChange={(event) => update({ search: event.target.value })}
            className="control pl-9"
          />
        </div>
        {facetColumns.map((column) => (
          <FacetFilter
            key={column.id}
            label={column.header}
            counts={facetCounts(column.id)}
            chosen={state.facets[column.id] ?? []}
            onChange={(chosen) => update({ facets: { [column.id]: chosen } })}
          />
        ))}
        {filtered && (
          <Button variant="ghost" icon={X} onClick={clear}>
            Clear
          </Button>
        )}
        <Button variant="ghost" icon={Download} className="ml-auto" onClick={() => exportCsv(id, columns, rows)}>
          Export CSV
        </Button>
      </div>
      {selectionActions && <SelectionBar selection={selection} rows={rows} actions={selectionActions} />}
      <Table label={label}>
        <thead>
          <tr>
            {selectionActions && (
              <Th className="w-0">
                <span className="sr-only">Selected</span>
              </Th>
            )}
            {columns.map((column) => (
              <SortHeader key={column.id} column={column} sort={state.sort} onSort={(sort) => update({ sort })} />
            ))}
            {actions && <ActionsTh />}
          </tr>
        </thead>
        <tbody>
          {rows.slice((page - 1) * pageSize, page * pageSize).map((row) => (
            <tr key={rowKey(row)} className="bg-white hover:bg-slate-50">
              {selectionActions && <RowTick selection={selection} row={row} name={columns[0]!.value(row)} />}
              {columns.map((column) => (
                <Td key={column.id} numeric={column.numeric} className={visibilityOf(column)}>
                  {column.cell ? column.cell(row) : show(column.value(row))}
                </Td>
              ))}
              {actions && <ActionsTd>{actions(row)}</ActionsTd>}
            </tr>
          ))}
        </tbody>
      </Table>
      <div className="flex min-h-12 items-center justify-between border-t px-5 text-[13px] text-slate-600 tabular-nums">
        <p aria-live="polite">
          {filtered && `${formatCount(rows.length)} of `}
          {plural(props.rows.length, "row")}
          {filtered && rows.length === 0 && ". Clear the filters to see the rest."}
        </p>
        <Pager page={page} pages={pages} onPage={(next) => update({ page: next })} />
      </div>
    </>
  );
}

function show(value: string | number | null): string {
  return typeof value === "number" && Number.isInteger(value) ? formatCount(value) : String(value ?? "–");
}
