"use client";

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { type Choice, Field, FieldNotes, type FieldProps, useField } from "./field";

type ChoiceProps = FieldProps & { choices: Choice[] };

export function SelectField({ name, choices, hint, ...frame }: ChoiceProps): ReactNode {
  const { field, error, aria } = useField(name);
  const chosen = choices.find(({ value }) => value === field.value);
  return (
    <Field {...frame} id={aria.id} hint={chosen?.hint ?? hint} error={error && !chosen ? "Choose one" : error}>
      <div className="relative">
        <select
          {...aria}
          {...field}
          value={field.value ?? ""}
          onChange={({ target }) => field.onChange(target.value || null)}
          className="control appearance-none truncate pr-9"
        >
          {(frame.optional || !chosen) && <option value="">{frame.optional ? "None" : "Choose…"}</option>}
          {choices.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute top-2.5 right-3 size-4 text-slate-500" />
      </div>
    </Field>
  );
}

export function RadioField({ name, label, hint, choices }: Omit<ChoiceProps, "optional">): ReactNode {
  const { field, error, aria } = useField(name);
  return (
    <fieldset {...aria} role="radiogroup" className="@container min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="grid gap-x-4 gap-y-2 @sm:grid-cols-2">
        {choices.map((choice) => (
          <label
            key={choice.value}
            className="flex cursor-pointer gap-2.5 rounded-md border border-slate-300 px-3 py-2 has-checked:border-accent has-checked:bg-accent-soft"
          >
            <input
              type="radio"
              {...field}
              value={choice.value}
              checked={field.value === choice.value}
              className="mt-0.5 size-4 shrink-0 accent-accent"
            />
            <span>
              <span className="block font-medium">{choice.label}</span>
              {choice.hint && <span className="block text-[13px]/5 text-slate-600">{choice.hint}</span>}
            </span>
          </label>
        ))}
      </div>
      <FieldNotes id={aria.id} hint={hint} error={error} />
    </fieldset>
  );
}

export function CheckboxField({ name, label, hint }: Omit<FieldProps, "optional">): ReactNode {
  const { field, error, aria } = useField(name, false);
  const { value, ...input } = field;
  return (
    <div className="flex gap-2.5">
      <input
        type="checkbox"
        {...aria}
        {...input}
        checked={Boolean(value)}
        className="mt-0.5 size-4 shrink-0 accent-accent"
      />
      <div className="[&>div]:mt-0.5">
        <label htmlFor={aria.id} className="font-medium">
          {label}
        </label>
        <FieldNotes id={aria.id} hint={hint} error={error} />
      </div>
    </div>
  );
}
