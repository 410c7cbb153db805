import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { wordsOfName } from "@/lib/protocol/likely-duplicates";
import type { Identity } from "@/lib/protocol/person";
import { loadPool } from "@/lib/services/people/records";
import type { RosterEntry } from "./records";

function mentions(text: string, { name, email, phone }: Identity): boolean {
  const parts = wordsOfName(name);
  const words = wordsOfName(text);
  // One word alone counts unless it is in lower case, since "will" and "long" are names too.
  const capitalised = wordsOfName(text.replace(/(?<![\p{L}\p{M}])\p{Ll}[\p{L}\p{M}]*/gu, ""));
  const digits = phone.replace(/\D/g, "").slice(-7);
  return (
    parts.some((part) => part.length > 2 && capitalised.includes(part)) ||
    (parts.length > 0 && parts.every((part) => words.includes(part))) ||
    (email.includes("@") && text.toLowerCase().includes(email.toLowerCase())) ||
    (digits.length === 7 && text.replace(/[\s()/.-]/g, "").includes(digits))
  );
}

/** A reason goes into the history, which certifiers read and erasure cannot reach. */
export async function refuseNamedReason(db: Database, reason: string, entries: RosterEntry[]): Promise<void> {
  const ids = new Set(entries.map(({ personId }) => personId));
  if ((await loadPool(db)).some((person) => ids.has(person.id) && mentions(reason, person)))
    throw invalidField("reason", "Leave out their name and contacts, because the history cannot be erased");
}
