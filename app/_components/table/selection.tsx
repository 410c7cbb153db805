import { noop } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { formatCount } from "@/lib/formats/numbers";
import { useHydrated } from "../ui/use-hydrated";
import { Td } from "./table";

interface Selection<Row> {
  /** A ticked row that a filter hides is not among them, so nothing is changed unseen. */
  chosen: Row[];
  has: (row: Row) => boolean;
  set: (row: Row, ticked: boolean) => void;
  setAll: (ticked: boolean) => void;
}

export function useSelection<Row>(
  { atHand, withAll }: { atHand: Row[]; withAll: (act: (rows: Row[]) => void) => void },
  rowKey: (row: Row) => string | number,
): Selection<Row> {
  const [keys, setKeys] = useState<ReadonlySet<string | number>>(new Set());
  const has = (row: Row): boolean => keys.has(rowKey(row));
  const change = (rows: Row[], ticked: boolean): void =>
    setKeys((before) => {
      const next = new Set(before);
      for (const row of rows) next[ticked ? "add" : "delete"](rowKey(row));
      return next;
    });
  return {
    chosen: atHand.filter(has),
    has,
    set(row, ticked) {
      change([row], ticked);
      // A tick must still count on another page.
      withAll(noop);
    },
    setAll: (ticked) => withAll((rows) => change(rows, ticked)),
  };
}

function Tick(props: { checked: boolean; onChange: (ticked: boolean) => void; label?: string }): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={props.label}
      disabled={!useHydrated()}
      checked={props.checked}
      onChange={({ target }) => props.onChange(target.checked)}
      className="block size-4 accent-accent"
    />
  );
}

export function SelectionBar<Row>({
  selection: { chosen, setAll },
  count,
  actions,
}: {
  selection: Selection<Row>;
  count: number;
  actions: (rows: Row[]) => ReactNode;
}): ReactNode {
  return (
    <div className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1 border-t px-5 py-1.5">
      <label className="flex items-center gap-3 tabular-nums">
        <Tick checked={count > 0 && chosen.length === count} onChange={setAll} />
        Select all {formatCount(count)}
      </label>
      <p aria-live="polite" className="ml-auto font-medium tabular-nums">
        {chosen.length > 0 && `${formatCount(chosen.length)} selected`}
      </p>
      {chosen.length > 0 && actions(chosen)}
    </div>
  );
}

export function RowTick<Row>({
  selection,
  row,
  name,
}: {
  selection: Selection<Row>;
  row: Row;
  name: string | number | null;
}): ReactNode {
  return (
    <Td>
      <Tick label={`Select ${name}`} checked={selection.has(row)} onChange={(ticked) => selection.set(row, ticked)} />
    </Td>
  );
}
