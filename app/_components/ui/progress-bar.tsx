import clsx from "clsx";
import type { ReactNode } from "react";

/** `fraction` is null while the length of the work is unknown. */
export function ProgressBar({ label, fraction }: { label: string; fraction: number | null }): ReactNode {
  const percent = fraction === null ? undefined : Math.round(fraction * 100);
  return (
    <div className="min-w-0 flex-1">
      <div className="mb-1.5 flex justify-between gap-4 text-[13px]">
        <span className="truncate">{label}</span>
        {percent !== undefined && <span className="shrink-0 tabular-nums">{percent}&nbsp;%</span>}
      </div>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className={clsx("h-1.5 rounded-full bg-blue-200", percent === undefined && "animate-pulse")}
      >
        <div className="h-full rounded-full bg-accent transition-[width]" style={{ width: `${percent ?? 0}%` }} />
      </div>
    </div>
  );
}
