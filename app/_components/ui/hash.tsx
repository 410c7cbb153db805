import type { ReactNode } from "react";

/** Clipped by the style and not the text, so that a click selects the whole hash. */
export function Hash({ value }: { value: string }): ReactNode {
  return (
    <code title={value} className="inline-block max-w-[13ch] truncate align-bottom font-mono text-xs/5 select-all">
      {value}
    </code>
  );
}
