import type { ReactNode } from "react";

export function DefinitionList({ items }: { items: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="divide-y divide-slate-100">
      {items.map(([term, value]) => (
        <div
          key={term}
          className="grid grid-cols-[min(40%,max(12.5rem,25%))_minmax(0,1fr)] gap-4 py-2 first:pt-0 last:pb-0"
        >
          <dt className="text-slate-600">{term}</dt>
          <dd className="wrap-anywhere tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
