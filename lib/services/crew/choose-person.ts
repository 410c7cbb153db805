import { pick } from "es-toolkit";
import type { Database } from "@/db/types";
import { ATTRIBUTES } from "@/lib/protocol/attributes";
import type { CrewMember } from "@/lib/protocol/crew-member";
import { DuplicateFinder, TWO_CODES } from "@/lib/protocol/likely-duplicates";
import { type Identity, isAnonymous } from "@/lib/protocol/person";
import {
  insertPeople,
  loadPerson,
  loadPool,
  lockPool,
  newPerson,
  type Person,
  warnOfDuplicate,
} from "@/lib/services/people/records";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";
import { codeOfPerson, refuseSecondCode } from "./records";

/** The person whom a form means: one from the pool, a new one, or nobody. A caller that heeds the warning undoes the new one. */
export async function choosePerson(
  tx: Database,
  roster: RosterEntry[],
  { personId, identity }: { personId: string | null; identity: Identity },
  member: CrewMember,
): Promise<{ person: Person | null; warning: string | null }> {
  await lockPool(tx);
  if (personId) {
    refuseSecondCode(roster, personId);
    const person = await loadPerson(tx, personId);
    return { person, warning: await warnOfDoubling(tx, roster, [person]) };
  }
  if (isAnonymous(identity)) return { person: null, warning: null };
  const warning = warnOfDuplicate(identity, await loadPool(tx), (id) => codeOfPerson(roster, id));
  const person = newPerson(identity, pick(member, ATTRIBUTES));
  await insertPeople(tx, [person]);
  return { person, warning };
}

/** The pool may hold one person twice, and then both could be picked. */
export async function warnOfDoubling(db: Database, roster: RosterEntry[], picked: Person[]): Promise<string | null> {
  const codes = new Map(roster.map(({ personId, member }) => [personId, member.subject]));
  const finder = new DuplicateFinder((await loadPool(db)).filter(({ id }) => codes.has(id)));
  for (const person of picked) {
    const [match] = finder.find(person);
    if (match) {
      const other = codes.get(match.person.id) ?? "another of those chosen";
      return `One of those chosen may be the same person as ${other} (${match.likenesses.join(", ")}). ${TWO_CODES}`;
    }
    finder.add(person);
  }
  return null;
}
