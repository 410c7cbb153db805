import { and, eq, type SQL } from "drizzle-orm";
import { crewMembers, identities } from "@/db/schema/crew";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import { derived, remember } from "@/lib/platform/remember";
import { NameFinder } from "@/lib/protocol/name-finder";
import type { Identity } from "@/lib/protocol/person";

/** By code, of the whole roster or of those members that `which` picks. */
export async function loadNames(db: Database, campaignId: string, which?: SQL): Promise<Map<string, Identity>> {
  if (which) return readNames(db, campaignId, which);
  const readStamp = (): Promise<string> => stampOf(db, campaignId, [crewMembers, identities]);
  return remember(db, { name: `names ${campaignId}`, readStamp }, () => readNames(db, campaignId));
}

async function readNames(db: Database, campaignId: string, which?: SQL): Promise<Map<string, Identity>> {
  const rows = await db
    .select({ subject: crewMembers.subject, name: identities.name, email: identities.email, phone: identities.phone })
    .from(crewMembers)
    .innerJoin(identities, eq(identities.personId, crewMembers.personId))
    .where(and(eq(crewMembers.campaignId, campaignId), which));
  return new Map(rows.map(({ subject, ...identity }) => [subject, identity]));
}

function identitiesIn(names: Map<string, Identity>): Identity[] {
  // A code such as P017 that was entered for want of a name is none.
  const isCode = (subject: string, name: string): boolean => name === subject && /\d/.test(name);
  return [...names]
    .map(([subject, { name, email, phone }]) => ({ name: isCode(subject, name) ? "" : name, email, phone }))
    .filter(({ name, email, phone }) => name || email || phone);
}

export async function loadCrewIdentities(db: Database, campaignId: string): Promise<Identity[]> {
  return identitiesIn(await loadNames(db, campaignId));
}

const finderOf = derived((names: Map<string, Identity>) => new NameFinder(identitiesIn(names)));

export async function loadNameFinder(db: Database, campaignId: string): Promise<NameFinder> {
  return finderOf(await loadNames(db, campaignId));
}
