"use client";

import clsx from "clsx";
import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import { Button } from "../ui/button";
import type { FieldProps } from "./field";

interface ListFieldProps extends Omit<FieldProps, "optional"> {
  /** What one row is called, such as "group". */
  item: string;
  /** The values of a new row. */
  blank: () => object;
  /** Classes that size the first columns. The rest share what is left. */
  columns: string;
  /** The fields of the row at this path. */
  children: (path: string) => ReactNode;
}

/** Rows of the same fields. Only the first row shows its labels, as a table's header does. */
export function ListField({ name, label, hint, item, blank, columns, children }: ListFieldProps): ReactNode {
  const { fields, append, remove } = useFieldArray({ name });
  return (
    <fieldset className="min-w-0">
      <legend className="font-medium">{label}</legend>
      {hint && <p className="mt-0.5 text-[13px]/5 text-slate-600">{hint}</p>}
      <div className="mt-2 flex flex-col gap-1 empty:hidden [&_label]:text-[13px]/5 [&_label]:font-normal">
        {fields.map(({ id }, at) => (
          <div
            key={id}
            role="group"
            aria-label={`${item} ${at + 1}`}
            className="group flex gap-1 not-first:[&_label]:sr-only"
          >
            <div className={clsx("grid min-w-0 flex-1 auto-cols-fr grid-flow-col gap-2", columns)}>
              {children(`${name}.${at}`)}
            </div>
            <Button
              variant="ghost"
              size="small"
              icon={X}
              aria-label={`Remove ${item} ${at + 1}`}
              className="mt-2 group-first:mt-7"
              onClick={() => remove(at)}
            />
          </div>
        ))}
      </div>
      <Button size="small" icon={Plus} className="mt-2.5" onClick={() => append(blank())}>
        Add {item}
      </Button>
    </fieldset>
  );
}
