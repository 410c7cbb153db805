import { eq, type SQL } from "drizzle-orm";
import { crewMembers } from "@/db/schema/crew";
import type { Database } from "@/db/types";
import { invalidField } from "@/lib/platform/errors";
import { mentions } from "@/lib/protocol/name-finder";
import { loadNameFinder, loadNames } from "./load-names";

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
