import type { ReactNode } from "react";
import type { CallFailure } from "../services/call-service";
import { Alert } from "../ui/alert";
import { ProgressBar } from "../ui/progress-bar";

interface FilePanelProps {
  title: string;
  description?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** The frame of a file that waits for its user. */
export function FilePanel({ title, description, actions, children }: FilePanelProps): ReactNode {
  return (
    <section aria-label={title} data-wide className="overflow-hidden rounded-lg border border-slate-300">
      <div className="flex flex-wrap items-start justify-between gap-3 border-b bg-slate-50 px-5 py-3">
        <div className="min-w-0 flex-1 basis-64 wrap-anywhere">
          <h2 className="text-[15px]/6 font-semibold">{title}</h2>
          {description && <div className="text-[13px]/5 text-slate-600">{description}</div>}
        </div>
        <div className="flex gap-2">{actions}</div>
      </div>
      <div className="flex flex-col gap-5 p-5">{children}</div>
    </section>
  );
}

export function PanelPart({ title, hint, children }: { title: string; hint?: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <h3 className="font-semibold">{title}</h3>
      {hint && <p className="text-[13px]/5 text-slate-600">{hint}</p>}
      <div className="mt-2">{children}</div>
    </div>
  );
}

export function TableFrame({ children }: { children: ReactNode }): ReactNode {
  return <div className="overflow-hidden rounded-lg border [&_th]:border-t-0">{children}</div>;
}

export function Pending({ error }: { error?: CallFailure }): ReactNode {
  return error ? <Alert tone="bad" title={error.message} /> : <ProgressBar label="Loading" fraction={null} />;
}
