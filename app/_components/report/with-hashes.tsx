import type { ReactNode } from "react";

/** Text in which a SHA-256 is set small enough to stay on one line, and is selected by one click. */
export function WithHashes({ text }: { text: string }): ReactNode {
  return text.split(/\b([0-9a-f]{64})\b/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <code key={at} className="font-mono text-[11px] select-all">
        {part}
      </code>
    ),
  );
}
