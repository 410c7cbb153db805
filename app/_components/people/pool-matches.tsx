"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useWatch } from "react-hook-form";
import type { Match } from "@/lib/protocol/likely-duplicates";
import { displayName, type Identity } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/views";
import { callService } from "../services/call-service";
import { Alert } from "../ui/alert";
import { contactsOf } from "./labels";

const TYPING_MS = 200;

interface PoolMatchesProps {
  /** The id of someone who is not to be offered. */
  except?: string;
  action?: (person: PersonView) => ReactNode;
}

/** Those in the pool who resemble what is being typed under `identity`. Saving checks again, so a failure shows nothing. */
export function PoolMatches({ except, action }: PoolMatchesProps): ReactNode {
  const { name = "", email = "", phone = "" }: Partial<Identity> = useWatch({ name: "identity" }) ?? {};
  const [found, setFound] = useState<Match<PersonView>[]>([]);
  const typed = Boolean(name || email || phone);
  useEffect(() => {
    if (!typed) return;
    let current = true;
    const timer = setTimeout(async () => {
      const { result = [] } = await callService("findInPool", { identity: { name, email, phone } });
      if (current) setFound(result);
    }, TYPING_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [typed, name, email, phone]);
  const matches = typed ? found.filter(({ person }) => person.id !== except) : [];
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
