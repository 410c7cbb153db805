"use client";

import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { Field, type FieldProps, useField } from "@/app/_components/form/field";
import { TextField } from "@/app/_components/form/text-fields";
import { PREPARATION_LABELS as LABELS } from "./readiness";

function AnswerField({ name, blank, ...frame }: FieldProps & { blank: string }): ReactNode {
  const { field, error, aria } = useField(name);
  return (
    <Field {...frame} id={aria.id} error={error}>
      <div className="relative">
        <select
          {...aria}
          {...field}
          value={String(field.value ?? null)}
          onChange={({ target }) => field.onChange(JSON.parse(target.value))}
          className="control appearance-none pr-9"
        >
          <option value="null">{blank}</option>
          <option value="true">Yes</option>
          <option value="false">No</option>
        </select>
        <ChevronDown className="pointer-events-none absolute top-2.5 right-3 size-4 text-slate-500" />
      </div>
    </Field>
  );
}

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
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField {...of("consentForm")} />
      <DateField {...of("consentDate")} />
      <AnswerField {...of("shareWithVendor")} blank={blank} />
      <AnswerField
        {...of("briefed")}
        blank={blank}
        hint="Told to make their best effort and follow the device’s guidance"
      />
      <AnswerField {...of("familiar")} blank={blank} />
      <AnswerField {...of("trained")} blank={blank} />
    </div>
  );
}
