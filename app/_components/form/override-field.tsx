"use client";

import { type ReactNode, useState } from "react";
import { Alert } from "../ui/alert";
import { useField } from "./field";

/** Unseen until the service warns under this name. Then it shows the warning, and a box to tick to go on. */
export function OverrideField({ name, label }: { name: string; label: string }): ReactNode {
  const { field, error } = useField(name, false);
  const { value, ...input } = field;
  const [warning, setWarning] = useState<string>();
  if (error && error !== warning) setWarning(error);
  if (!warning) return <input type="hidden" name={name} />;
  return (
    <Alert tone="warning" title={warning}>
      <label className="flex items-center gap-2.5">
        <input
          type="checkbox"
          autoFocus
          {...input}
          checked={Boolean(value)}
          className="size-4 shrink-0 accent-accent"
        />
        {label}
      </label>
    </Alert>
  );
}
