"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useId } from "react";
import { Select } from "@/app/_components/form/choice-fields";
import { type Choice, Field } from "@/app/_components/form/field";

export function StartFrom({ copy = "", campaigns }: { copy?: string; campaigns: Choice[] }): ReactNode {
  const id = useId();
  const router = useRouter();
  return (
    <Field
      id={id}
      label="Start from"
      hint="A copy takes the plan, ToE, conditions and device units, but no crew or results. Choosing starts the form afresh."
    >
      <Select
        id={id}
        aria-describedby={`${id}-notes`}
        value={copy}
        onChange={({ target }) => router.replace(`/campaigns/new${target.value && `?copy=${target.value}`}`)}
      >
        <option value="">A profile</option>
        {campaigns.map(({ value, label }) => (
          <option key={value} value={value}>
            A copy of {label}
          </option>
        ))}
      </Select>
    </Field>
  );
}
