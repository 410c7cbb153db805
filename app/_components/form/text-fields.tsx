"use client";

import type { ComponentProps, ReactNode } from "react";
import { Field, type FieldProps, useField } from "./field";

type InputProps = Pick<ComponentProps<"input">, "type" | "autoComplete" | "autoFocus" | "placeholder">;

export function TextField({ name, label, hint, optional, ...input }: FieldProps & InputProps): ReactNode {
  const { field, error, aria } = useField(name, "");
  return (
    <Field {...{ id: aria.id, label, hint, optional, error }}>
      <input autoComplete="off" {...input} {...aria} {...field} value={field.value ?? ""} className="control" />
    </Field>
  );
}

export function TextAreaField({ name, rows = 3, ...frame }: FieldProps & { rows?: number }): ReactNode {
  const { field, error, aria } = useField(name, "");
  return (
    <Field {...frame} id={aria.id} error={error}>
      <textarea rows={rows} {...aria} {...field} value={field.value ?? ""} className="control" />
    </Field>
  );
}
