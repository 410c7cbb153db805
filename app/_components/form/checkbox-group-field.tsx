"use client";

import type { ReactNode } from "react";
import { type Choice, FieldNotes, type FieldProps, useField } from "./field";

/** Its value lists the ticked choices, in the order in which they are offered. */
export function CheckboxGroupField({ name, label, hint, choices }: FieldProps & { choices: Choice[] }): ReactNode {
  const { field, error, aria } = useField(name);
  const ticked: string[] = field.value ?? [];
  const toggle = (toggled: string): void =>
    field.onChange(choices.map(({ value }) => value).filter((value) => ticked.includes(value) !== (value === toggled)));
  return (
    <fieldset aria-describedby={aria["aria-describedby"]} className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="grid max-w-sm grid-cols-2 gap-x-4 gap-y-1.5">
        {choices.map((choice) => (
          <label key={choice.value} className="flex cursor-pointer items-center gap-2.5">
            <input
              type="checkbox"
              name={name}
              checked={ticked.includes(choice.value)}
              onChange={() => toggle(choice.value)}
              className="size-4 shrink-0 accent-accent"
            />
            {choice.label}
          </label>
        ))}
      </div>
      <FieldNotes id={aria.id} hint={hint} error={error} />
    </fieldset>
  );
}
