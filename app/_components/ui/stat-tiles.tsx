import type { ReactNode } from "react";

interface Stat {
  label: string;
  value: string;
  /** The counts behind the figure. */
  detail?: ReactNode;
}

export function StatTiles({ stats }: { stats: Stat[] }): ReactNode {
  return (
    <dl className="grid gap-y-3 sm:auto-cols-[minmax(min-content,1fr)] sm:grid-flow-col sm:divide-x">
      {stats.map(({ label, value, detail }) => (
        <div key={label} className="min-w-0 sm:not-first:pl-4 sm:not-last:pr-3">
          <dt className="text-[13px] text-slate-600">{label}</dt>
          <dd className="mt-0.5 text-xl font-semibold tracking-tight wrap-break-word tabular-nums">{value}</dd>
          {detail && <dd className="mt-0.5 text-xs text-slate-600 tabular-nums">{detail}</dd>}
        </div>
      ))}
    </dl>
  );
}
