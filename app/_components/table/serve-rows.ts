import { constructTable } from "@tanstack/table-core";
import { storeReactivityBindings } from "@tanstack/table-core/store-reactivity-bindings";
import { createLoader, type SearchParams } from "nuqs/server";
import { groupInto } from "@/lib/formats/group-into";
import { features, type Matches, matchesIn, optionsOf, pageOf, type Rows } from "./row-model";
import { addressOf, isFiltered, type TableSpec, type TableState } from "./table-state";

/** The standard's crew fits, and is then searched without asking the server. */
const MOST_SENT_WHOLE = 300;

export interface SearchProps {
  searchParams: Promise<SearchParams>;
}

function matchesOf<Row extends object>(spec: TableSpec<Row>, rows: Row[], state: TableState): Matches<Row> {
  // The row model takes a tenth of a second for ten thousand rows, and the usual view needs none.
  if (!isFiltered(state) && state.sort === (spec.defaultSort ?? ""))
    return { rows, countsOf: ({ value }) => [...groupInto(rows, value)].map(([key, { length }]) => [key, length]) };
  const withStore = { ...features, coreReactivityFeature: storeReactivityBindings() };
  return matchesIn(constructTable({ ...optionsOf(rows, spec.columns, state), features: withStore as typeof features }));
}

/** What a `DataTable` needs of `rows`, which come in its default order. Of a long table that is one page. */
export function serveRows<Row extends object>(spec: TableSpec<Row>, rows: Row[], address: SearchParams): Rows<Row> {
  const { view, facets } = addressOf(spec);
  const state = {
    ...createLoader(view[0], { urlKeys: view[1] })(address),
    facets: createLoader(facets[0], { urlKeys: facets[1] })(address),
  };
  if (state.all || rows.length <= MOST_SENT_WHOLE) return rows;
  return pageOf(spec, matchesOf(spec, rows, state), state.page, rows.length);
}
