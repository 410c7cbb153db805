"use client";

import { useQueryState } from "nuqs";
import { type ReactNode, useState } from "react";
import { useHydrated } from "@/app/_components/ui/use-hydrated";
import { dateSchema } from "@/lib/protocol/scheduling/hours";

/** Puts a date in the address under `name`, as soon as it is whole. */
export function DateInput({ name, label, date }: { name: string; label: string; date: string }): ReactNode {
  const [, setDate] = useQueryState(name, { shallow: false });
  const [draft, setDraft] = useState<string>();
  return (
    <input
      type="date"
      aria-label={label}
      disabled={!useHydrated()}
      value={draft ?? date}
      onChange={({ target: { value } }) => {
        setDraft(value);
        if (dateSchema.safeParse(value).success) void setDate(value);
      }}
      onBlur={() => setDraft(undefined)}
      className="control w-38"
    />
  );
}
