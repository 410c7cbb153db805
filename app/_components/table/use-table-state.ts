import { debounce, useQueryStates } from "nuqs";
import { useTransition } from "react";
import { addressOf, type TableSpec, type TableState } from "./table-state";

const TYPING_MS = 200;

/** Keeps a table's state in the URL. Where the server pages the table, a change asks it for the new rows. */
export function useTableState<Row>(
  spec: TableSpec<Row>,
  isServed: boolean,
): { state: TableState; update: (change: Partial<TableState>) => void; loading: boolean } {
  const [loading, startTransition] = useTransition();
  const options = isServed ? { shallow: false, startTransition } : {};
  const address = addressOf(spec);
  const [view, setView] = useQueryStates(address.view[0], { ...options, urlKeys: address.view[1] });
  const [facets, setFacets] = useQueryStates(address.facets[0], { ...options, urlKeys: address.facets[1] });

  function update({ facets: chosen, ...change }: Partial<TableState>): void {
    // Other rows, or another order, start again at the first page.
    const page = change.all === undefined ? 1 : view.page;
    void setView({ page, ...change }, isServed && change.q ? { limitUrlUpdates: debounce(TYPING_MS) } : {});
    if (chosen) void setFacets(chosen);
  }
  return { state: { ...view, facets }, update, loading };
}
