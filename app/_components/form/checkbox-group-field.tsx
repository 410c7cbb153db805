"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { type Choice, FieldNotes, type FieldProps, useField } from "./field";

/** Its value lists the ticked choices, in the order in which they are offered. */
export function CheckboxGroupField({
  name,
  label,
  hint,
  choices,
  wide,
}: FieldProps & { choices: Choice[]; wide?: boolean }): ReactNode {
  const { field, error, aria } = useField(name);
  const ticked: string[] = field.value ?? [];
  const toggle = (toggled: string): void =>
    field.onChange(choices.map(({ value }) => value).filter((value) => ticked.includes(value) !== (value === toggled)));
  return (
    <fieldset aria-describedby={aria["aria-describedby"]} className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className={clsx("grid gap-x-4 gap-y-1.5", wide ? "sm:grid-cols-2" : "max-w-sm grid-cols-2")}>
        {choices.map((choice) => (
          <label key={choice.value} className="flex cursor-pointer items-center gap-2.5">
            <input
              type="checkbox"
              name={name}
              checked={ticked.includes(choice.value)}
              onChange={() => toggle(choice.value)}
              className="size-4 shrink-0 accent-accent"
            />
            <span>
              {choice.label}
              {choice.hint && <span className="block text-xs text-slate-600">{choice.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldNotes id={aria.id} hint={hint} error={error} />
    </fieldset>
  );
}
