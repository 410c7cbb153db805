import type { ReactNode } from "react";

export function DefinitionList({ items }: { items: [term: string, value: ReactNode][] }): ReactNode {
  return (
    <dl className="divide-y divide-slate-100">
      {items.map(([term, value]) => (
        <div key={term} className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-4 py-2 first:pt-0 last:pb-0">
          <dt className="text-slate-600">{term}</dt>
          <dd className="wrap-anywhere tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
