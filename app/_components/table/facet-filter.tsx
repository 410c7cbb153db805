import { ListFilter } from "lucide-react";
import { Popover } from "radix-ui";
import type { ReactNode } from "react";
import { compareNaturally } from "@/lib/formats/natural-order";
import { formatCount } from "@/lib/formats/numbers";
import { Button } from "../ui/button";

interface FacetFilterProps {
  label: string;
  counts: Map<string, number>;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function FacetFilter({ label, counts, chosen, onChange }: FacetFilterProps): ReactNode {
  const values = [...new Set([...counts.keys(), ...chosen])].sort(compareNaturally);
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button icon={ListFilter} aria-label={`Filter by ${label}`}>
          {label}
          {chosen.length > 0 && <span className="rounded bg-accent px-1.5 text-xs/5 text-white">{chosen.length}</span>}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          align="start"
          sideOffset={6}
          aria-label={label}
          className="z-50 max-h-80 w-64 overflow-y-auto rounded-lg border bg-white p-1.5 shadow-lg"
        >
          {values.map((value) => (
            <label key={value} className="flex items-center gap-2.5 rounded-md px-2 py-1.5 hover:bg-slate-50">
              <input
                type="checkbox"
                className="size-4 shrink-0 accent-accent"
                checked={chosen.includes(value)}
                onChange={({ target }) =>
                  onChange(target.checked ? [...chosen, value] : chosen.filter((v) => v !== value))
                }
              />
              <span className="min-w-0 flex-1 wrap-anywhere">{value || "None"}</span>
              <span className="text-xs text-slate-600 tabular-nums">{formatCount(counts.get(value) ?? 0)}</span>
            </label>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
