import type { ReactNode } from "react";
import type { Amendment } from "@/lib/protocol/campaign";

export function Changes({ changes }: Pick<Amendment, "changes">): ReactNode {
  return (
    <ul className="wrap-anywhere">
      {changes.map(({ field, from, to }) => (
        <li key={field}>
          <span className="font-medium">{field}:</span> {from} → {to}
        </li>
      ))}
    </ul>
  );
}
