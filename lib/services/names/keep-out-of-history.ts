import { eq, type SQL } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { wordsOfName } from "@/lib/protocol/likely-duplicates";
import type { Identity } from "@/lib/protocol/person";
import { loadNameFinder, loadNames } from "./load-names";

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

/**
 * A reason goes into the history, which certifiers read and erasure cannot reach. Even part of the name of a member
 * that it is `about` is refused, and text that is about nobody in particular could name anyone on the roster.
 */
export async function refuseAnyName(db: Database, campaignId: string, reason: string, about?: SQL): Promise<void> {
  if ([...(await loadNames(db, campaignId, about)).values()].some((person) => mentions(reason, person)))
    throw invalidField("reason", "Leave out their name and contacts, because the history cannot be erased");
}

export async function refuseWholeName(db: Database, campaignId: string, field: string, text: string): Promise<void> {
  if ((await loadNameFinder(db, campaignId)).redact(text) !== text)
    throw invalidField(field, "Leave out the crew's names and contacts, because the history cannot be erased");
}

/** What is written about a subject goes into the history and the report, where their name must never stand. */
export async function refuseNameOf(db: Database, campaignId: string, subject: string, text: string): Promise<void> {
  await refuseAnyName(db, campaignId, text, eq(crewMembers.subject, subject));
  await refuseWholeName(db, campaignId, "reason", text);
}
