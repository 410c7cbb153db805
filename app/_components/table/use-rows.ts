import { useTable } from "@tanstack/react-table";
import { useEffect, useMemo, useRef } from "react";
import { matchesIn, optionsOf, pageOf, type PageOfRows, type Rows } from "./row-model";
import type { TableSpec, TableState } from "./table-state";

const NONE: never[] = [];

interface UsedRows<Row> extends PageOfRows<Row> {
  /** Those that pass the filters, as far as the browser has them. */
  atHand: Row[];
  /** Calls `act` with all that pass the filters, once they are here. */
  withAll: (act: (rows: Row[]) => void) => void;
}

export function useRows<Row extends object>(
  spec: TableSpec<Row>,
  given: Rows<Row>,
  { q, sort, facets, page }: TableState,
  askForAll: () => void,
): UsedRows<Row> {
  const [data, served] = Array.isArray(given) ? [given] : [NONE, given];
  const { columns } = spec;
  const options = useMemo(() => optionsOf(data, columns, { q, sort, facets }), [data, columns, q, sort, facets]);
  const matches = matchesIn(useTable(options));
  const waiting = useRef<((rows: Row[]) => void)[]>([]);
  useEffect(() => {
    if (!served) for (const act of waiting.current.splice(0)) act(matches.rows);
  });
  return {
    ...(served ?? pageOf(spec, matches, page, data.length)),
    atHand: served?.shown ?? matches.rows,
    withAll(act) {
      if (!served) return act(matches.rows);
      waiting.current.push(act);
      askForAll();
    },
  };
}
