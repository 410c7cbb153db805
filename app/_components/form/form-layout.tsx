import { type ReactNode, useId } from "react";

/** One topic of a long form, with its explanation beside the fields. */
export function FormSection({
  title,
  description,
  children,
}: {
  title: string;
  description: string;
  children: ReactNode;
}): ReactNode {
  const titleId = useId();
  return (
    <div
      role="group"
      aria-labelledby={titleId}
      className="grid gap-x-10 gap-y-4 not-first:mt-2 not-first:border-t not-first:pt-6 md:grid-cols-[13rem_minmax(0,1fr)]"
    >
      <div>
        <h2 id={titleId} className="text-[15px] font-semibold">
          {title}
        </h2>
        <p className="mt-1 text-[13px]/5 text-slate-600">{description}</p>
      </div>
      <div className="flex flex-col gap-4">{children}</div>
    </div>
  );
}

/** Fields side by side. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className="grid gap-4 sm:auto-cols-fr sm:grid-flow-col">{children}</div>;
}
