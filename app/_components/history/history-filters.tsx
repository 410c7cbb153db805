"use client";

import { X } from "lucide-react";
import { debounce, parseAsString, useQueryStates } from "nuqs";
import { type ReactNode, useTransition } from "react";
import type { HistoryChoices } from "@/lib/services/audit/get-history-choices";
import { Button } from "../ui/button";
import { useHydrated } from "../ui/use-hydrated";
import { HISTORY_PARSERS } from "./address";

/** What is half typed must stay as it is. The server passes over what it cannot use. */
const PARSERS = { ...HISTORY_PARSERS, q: parseAsString, from: parseAsString, to: parseAsString };

function Labelled({ label, wide, children }: { label: string; wide?: boolean; children: ReactNode }): ReactNode {
  return (
    <label className={wide ? "min-w-36 flex-1 basis-[30%] xl:basis-0" : "w-38"}>
      <span className="mb-1 block text-xs font-medium text-slate-600">{label}</span>
      {children}
    </label>
  );
}

interface HistoryFiltersProps {
  choices: HistoryChoices;
  /** The record that the address names. */
  recordName: string;
  children: ReactNode;
}

/** The filters above the entries. Each change goes into the address and asks the server. */
export function HistoryFilters({ choices, recordName, children }: HistoryFiltersProps): ReactNode {
  const [loading, startTransition] = useTransition();
  const [state, update] = useQueryStates(PARSERS, { shallow: false, startTransition });
  const { before, after, ...filter } = state;

  function set(key: keyof typeof filter, value: string, typed = false): void {
    const changes = { [key]: value || null, before: null, after: null, ...(key === "type" && { record: null }) };
    void update(changes, typed ? { limitUrlUpdates: debounce(300) } : {});
  }

  const select = (key: "person" | "action" | "type", label: string, any: string): ReactNode => (
    <Labelled label={label} wide>
      <select value={state[key] ?? ""} onChange={({ target }) => set(key, target.value)} className="control">
        <option value="">{any}</option>
        {choices[key].map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labelled>
  );

  const input = (key: "q" | "from" | "to", label: string, placeholder?: string): ReactNode => (
    <Labelled label={label} wide={key === "q"}>
      <input
        type={key === "q" ? "search" : "date"}
        placeholder={placeholder}
        maxLength={200}
        value={state[key] ?? ""}
        onChange={({ target }) => set(key, target.value, true)}
        className="control"
      />
    </Labelled>
  );

  return (
    <>
      <fieldset
        disabled={!useHydrated()}
        aria-label="Filters"
        className="flex min-w-0 flex-wrap items-end gap-2 px-5 py-4"
      >
        {select("person", "Who", "Anyone")}
        {select("action", "Action", "Any action")}
        {select("type", "Kind of record", "Any record")}
        {input("from", "From")}
        {input("to", "To")}
        {input("q", "Search", "Code, value or reason")}
        {Object.values(state).some(Boolean) && (
          <div className="flex basis-full gap-2">
            {state.record && (
              <Button size="small" icon={X} title="Remove this filter" onClick={() => set("record", "")}>
                <span className="max-w-72 truncate">Only {recordName}</span>
              </Button>
            )}
            <Button size="small" variant="ghost" icon={X} onClick={() => update(null)}>
              {Object.values(filter).some(Boolean) ? "Clear the filters" : (before ?? after) && "Back to the latest"}
            </Button>
          </div>
        )}
      </fieldset>
      <div aria-busy={loading} className="transition-opacity aria-busy:opacity-60">
        {children}
      </div>
    </>
  );
}
