import clsx from "clsx";
import type { ReactNode } from "react";

interface PageFrameProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** For a page that is one form. */
  narrow?: boolean;
  children: ReactNode;
}

/** A page's heading, its title in the browser, and its cards one below the other. */
export function PageFrame({ title, description, actions, narrow, children }: PageFrameProps): ReactNode {
  return (
    <div className={clsx("flex flex-col gap-5", narrow && "max-w-4xl")}>
      <title>{`${title} · Upperbound`}</title>
      <div className="mb-1 flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-80">
          <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{title}</h1>
          {description && <p className="mt-1 text-slate-600">{description}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
      </div>
      {children}
    </div>
  );
}
