import { ArrowDown, ArrowUp, ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import { type Column, visibilityOf } from "./column";
import { Th } from "./table";

const ICONS = { ascending: ArrowUp, descending: ArrowDown, none: ChevronsUpDown };

export function SortHeader({
  column: { id, header, numeric, minor },
  sort,
  onSort,
}: {
  column: Omit<Column<never>, "value">;
  sort: string;
  onSort: (sort: string) => void;
}): ReactNode {
  const order = sort === id ? "ascending" : sort === `-${id}` ? "descending" : "none";
  const Icon = ICONS[order];
  return (
    <Th numeric={numeric} aria-sort={order} className={visibilityOf({ minor })}>
      <button
        type="button"
        onClick={() => onSort(order === "ascending" ? `-${id}` : id)}
        className="inline-flex items-center gap-1 rounded-sm py-0.5 hover:text-slate-900"
      >
        {header}
        <Icon className={order === "none" ? "size-3.5 text-slate-400" : "size-3.5 text-accent"} />
      </button>
    </Th>
  );
}
