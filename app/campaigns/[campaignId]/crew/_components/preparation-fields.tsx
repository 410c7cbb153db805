"use client";

import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { Field, type FieldProps, useField } from "@/app/_components/form/field";
import { TextField } from "@/app/_components/form/text-fields";
import { PREPARATION_LABELS as LABELS } from "./readiness";

const ANSWERS = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

/** Left empty it sends null, where a text field would send "". */
function DateField({ name, ...frame }: FieldProps): ReactNode {
  const { field, error, aria } = useField(name);
  return (
    <Field {...frame} id={aria.id} error={error}>
      <input
        type="date"
        {...aria}
        {...field}
        value={field.value ?? ""}
        onChange={({ target }) => field.onChange(target.value || null)}
        className="control"
      />
    </Field>
  );
}

/** `blank` says what an unanswered question means in this form. */
export function PreparationFields({ at, blank }: { at: string; blank: string }): ReactNode {
  const of = (field: keyof typeof LABELS): FieldProps => ({ name: `${at}.${field}`, label: LABELS[field] });
  const answers = { choices: ANSWERS, blank };
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField {...of("consentForm")} />
      <DateField {...of("consentDate")} />
      <SelectField {...of("shareWithVendor")} {...answers} />
      <SelectField
        {...of("briefed")}
        {...answers}
        hint="Told to make their best effort and follow the device’s guidance"
      />
      <SelectField {...of("familiar")} {...answers} />
      <SelectField {...of("trained")} {...answers} />
    </div>
  );
}
