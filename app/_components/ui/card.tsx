import clsx from "clsx";
import { type ReactNode, useId } from "react";

interface CardProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  /** Lets a table run to the card's edges. */
  flush?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, description, actions, flush, className, children }: CardProps): ReactNode {
  const titleId = useId();
  return (
    <section
      aria-labelledby={title && titleId}
      className={clsx("min-w-0 overflow-clip rounded-xl border bg-white shadow-xs", className)}
    >
      {title && (
        <div className={clsx("flex items-start justify-between gap-4 px-5 pt-4", flush && "pb-4")}>
          <div className="min-w-0">
            <h2 id={titleId} className="text-[15px]/6 font-semibold">
              {title}
            </h2>
            {description && <p className="mt-0.5 text-[13px]/5 text-slate-600">{description}</p>}
          </div>
          {actions}
        </div>
      )}
      <div className={clsx(!flush && "p-5", !flush && title && "pt-4")}>{children}</div>
    </section>
  );
}
