"use client";

import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { type Choice, Field, FieldNotes, type FieldProps, useField } from "./field";

type ChoiceProps = FieldProps & { choices: Choice[] };

/** The bare control, for a choice that is not simply a value of the form. */
export function Select(props: ComponentProps<"select">): ReactNode {
  return (
    <div className="relative">
      <select {...props} className="control appearance-none truncate pr-9" />
      <ChevronDown className="pointer-events-none absolute top-2.5 right-3 size-4 text-slate-500" />
    </div>
  );
}

export function SelectField({
  name,
  choices,
  hint,
  blank,
  ...frame
}: FieldProps & {
  choices: Choice<string | boolean>[];
  /** What no choice means, where that is allowed. */
  blank?: string;
}): ReactNode {
  const { field, error, aria } = useField(name);
  const chosen = choices.find(({ value }) => value === field.value);
  return (
    <Field {...frame} id={aria.id} hint={chosen?.hint ?? hint} error={error && !chosen ? "Choose one" : error}>
      <Select
        {...aria}
        {...field}
        value={String(field.value ?? "")}
        onChange={({ target }) =>
          field.onChange(choices.find(({ value }) => target.value && String(value) === target.value)?.value ?? null)
        }
      >
        {(blank || frame.optional || !chosen) && (
          <option value="">{blank ?? (frame.optional ? "None" : "Choose…")}</option>
        )}
        {choices.map(({ value, label }) => (
          <option key={String(value)} value={String(value)}>
            {label}
          </option>
        ))}
      </Select>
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
