import { intersection, pick, pickBy } from "es-toolkit";
import { ProblemList } from "@/lib/formats/problems";
import { type Attribute, ATTRIBUTES } from "@/lib/protocol/attributes";
import { isRecorded } from "@/lib/protocol/composition";
import type { CrewRow } from "@/lib/protocol/crew-file";
import { DuplicateFinder, isCertain } from "@/lib/protocol/likely-duplicates";
import { type Identity, isAnonymous, type Traits } from "@/lib/protocol/person";
import { newPerson, type Person } from "@/lib/services/people/records";
import type { RosterEntry } from "@/lib/services/dossiers/read-dossiers";
import { changedFields, type Edit } from "./save-roster";

/** What a crew file does to the roster and the pool. The lists at the end hold codes. */
export interface Merge {
  edits: Edit[];
  newPeople: Person[];
  knownPeople: { person: Person; identity: Partial<Identity>; traits: Partial<Traits> }[];
  fromPool: string[];
  likeRoster: string[];
  likePool: string[];
  stillWithdrawn: string[];
  stillErased: string[];
}

/** A shared email or phone is not enough, as a family has those in common. */
function isSomeoneElse(person: Person, { name }: Identity): boolean {
  return (
    name !== "" && person.name !== "" && new DuplicateFinder([person]).find({ name, email: "", phone: "" }).length === 0
  );
}

/** A blank cell changes nothing, and neither does any line for someone who withdrew. */
export function mergeCrewRows(file: string, rows: CrewRow[], roster: RosterEntry[], pool: Person[]): Merge {
  const merge: Merge = {
    edits: [],
    newPeople: [],
    knownPeople: [],
    fromPool: [],
    likeRoster: [],
    likePool: [],
    stillWithdrawn: [],
    stillErased: [],
  };
  const entries = new Map(roster.map((entry) => [entry.member.subject, entry]));
  const people = new Map(pool.map((person) => [person.id, person]));
  const codes = new Map(roster.map(({ personId, member }) => [personId, member.subject]));
  const finder = new DuplicateFinder(pool);
  const problems = new ProblemList();

  function personFor({ identity, member }: Pick<CrewRow, "identity" | "member">): Person {
    const matches = finder.find(identity);
    const onRoster = matches.find(({ person }) => codes.has(person.id));
    const certain = matches.find((match) => isCertain(match) && !codes.has(match.person.id));
    const person = certain?.person ?? newPerson(identity, pick(member, ATTRIBUTES));
    if (onRoster) merge.likeRoster.push(`${member.subject} and ${codes.get(onRoster.person.id)}`);
    else if (!certain && matches.length > 0) merge.likePool.push(member.subject);
    if (certain) merge.fromPool.push(member.subject);
    else {
      merge.newPeople.push(person);
      finder.add(person);
    }
    codes.set(person.id, member.subject);
    return person;
  }

  for (const { member: given, identity, recorded, line } of rows) {
    const { subject } = given;
    const before = entries.get(subject);
    if (before?.member.status === "withdrawn") {
      if (given.status !== "withdrawn") merge.stillWithdrawn.push(subject);
      continue;
    }
    const member = before ? { ...before.member, ...pick(given, recorded) } : given;
    const changed = before ? changedFields(before.member, member) : recorded;
    const personId = before?.personId ?? (isAnonymous(identity) ? undefined : personFor({ identity, member }).id);
    const person = personId && people.get(personId);
    if (person && isSomeoneElse(person, identity)) {
      const cause = `the roster has another name for ${subject}. Give a newcomer a new code, or correct the name on the People page`;
      problems.add({ file, line, cause });
    } else if (person) {
      const traits = pick(member, intersection(changed, ATTRIBUTES) as Attribute[]);
      merge.knownPeople.push({ person, identity: pickBy(identity, isRecorded), traits });
    } else if (before?.personId && !isAnonymous(identity)) merge.stillErased.push(subject);
    const statusReason = before && changed.includes("status") ? `As in ${file}` : undefined;
    merge.edits.push({ before, member, personId, statusReason });
  }
  problems.throwIfAny();
  return merge;
}
