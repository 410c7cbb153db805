"use client";

import { mapValues } from "es-toolkit";
import { Download, Search, X } from "lucide-react";
import type { ReactNode } from "react";
import { formatCount, plural } from "@/lib/formats/numbers";
import { Button } from "../ui/button";
import { visibilityOf } from "./column";
import { exportCsv } from "./export-csv";
import { FacetFilter } from "./facet-filter";
import { Pager } from "./pager";
import type { Rows } from "./row-model";
import { RowTick, SelectionBar, useSelection } from "./selection";
import { SortHeader } from "./sort-header";
import { ActionsTd, ActionsTh, Table, Td, Th } from "./table";
import { isFiltered, type TableSpec } from "./table-state";
import { useRows } from "./use-rows";
import { useTableState } from "./use-table-state";

interface DataTableProps<Row> extends TableSpec<Row> {
  label: string;
  rows: Rows<Row>;
  rowKey: (row: Row) => string | number;
  actions?: (row: Row) => ReactNode;
  /** Lets rows be ticked, and offers these actions for those that are ticked and pass the filters. */
  selectionActions?: (rows: Row[]) => ReactNode;
  /** Shown in place of a table without rows. */
  empty?: ReactNode;
}

/** Sorts, searches, filters, pages and exports. It belongs in a `flush` card. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactNode {
  const { id, label, columns, rowKey, actions, selectionActions } = props;
  const facetColumns = columns.filter((column) => column.facet);
  const { state, update, loading } = useTableState(props, !Array.isArray(props.rows));
  const rows = useRows(props, props.rows, state, () => update({ all: true }));
  const selection = useSelection(rows, rowKey);
  if (rows.total === 0 && props.empty) return props.empty;

  const filtered = isFiltered(state);
  const clear = (): void => update({ q: "", facets: mapValues(state.facets, () => []) });

  return (
    <>
      <div className="flex flex-wrap items-center gap-2 px-5 py-3">
        <div className="relative w-56">
          <Search className="pointer-events-none absolute top-2.5 left-3 size-4 text-slate-500" />
          <input
            type="search"
            aria-label={`Search ${label}`}
            placeholder="Search"
            value={state.q}
            onChange={(event) => update({ q: event.target.value })}
            className="control pl-9"
          />
        </div>
        {facetColumns.map((column) => (
          <FacetFilter
            key={column.id}
            label={column.header}
            counts={new Map(rows.facets[column.id])}
            chosen={state.facets[column.id] ?? []}
            onChange={(chosen) => update({ facets: { [column.id]: chosen } })}
          />
        ))}
        {filtered && (
          <Button variant="ghost" icon={X} onClick={clear}>
            Clear
          </Button>
        )}
        <Button
          variant="ghost"
          icon={Download}
          className="ml-auto"
          onClick={() => rows.withAll((all) => exportCsv(id, columns, all))}
        >
          Export CSV
        </Button>
      </div>
      {selectionActions && <SelectionBar selection={selection} count={rows.matching} actions={selectionActions} />}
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
        <tbody aria-busy={loading} className="aria-busy:cursor-progress">
          {rows.shown.map((row) => (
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
          {loading && "Loading… "}
          {filtered && `${formatCount(rows.matching)} of `}
          {plural(rows.total, "row")}
          {filtered && rows.matching === 0 && ". Clear the filters to see the rest."}
        </p>
        <Pager page={rows.page} pages={rows.pages} onPage={(next) => update({ page: next })} />
      </div>
    </>
  );
}

function show(value: string | number | null): string {
  return typeof value === "number" && Number.isInteger(value) ? formatCount(value) : String(value ?? "–");
}
