"use client";

import { type ReactNode, useMemo } from "react";
import { useWatch } from "react-hook-form";
import { DuplicateFinder } from "@/lib/protocol/likely-duplicates";
import type { Identity } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/list-people";
import { Alert } from "../ui/alert";
import { contactsOf, displayName } from "./labels";

/** Those in the pool who resemble what is being typed under `identity`. */
export function PoolMatches({
  pool,
  action,
}: {
  pool: PersonView[];
  action?: (person: PersonView) => ReactNode;
}): ReactNode {
  const finder = useMemo(() => new DuplicateFinder(pool), [pool]);
  const typed: Partial<Identity> | undefined = useWatch({ name: "identity" });
  const matches = finder.find({ name: "", email: "", phone: "", ...typed }).slice(0, 5);
  if (matches.length === 0) return null;
  return (
    <Alert tone="warning" title="They may already be in the pool">
      <ul className="flex flex-col gap-2">
        {matches.map(({ person, likenesses }) => (
          <li key={person.id} className="flex items-center justify-between gap-3">
            <div>
              {displayName(person)} ({likenesses.join(", ")})<p className="text-[13px]/5">{contactsOf(person)}</p>
            </div>
            {action?.(person)}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
