import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { chunk, isEqual } from "es-toolkit";
import { identities, people } from "@/db/schema/crew";
import { stampOf } from "@/db/stamps";
import type { Database } from "@/db/types";
import { DAY_MS } from "@/lib/formats/durations";
import { LAB_CHAIN, lockChain } from "@/lib/platform/audit";
import { found } from "@/lib/platform/errors";
import { derived, remember } from "@/lib/platform/remember";
import { DuplicateFinder, TWO_CODES } from "@/lib/protocol/likely-duplicates";
import { type Identity, type Traits, traitsSchema } from "@/lib/protocol/person";

export interface Person extends Identity {
  id: string;
  version: number;
  /** With the age as it is at least by now. */
  traits: Traits;
}

const YEAR_MS = 365.25 * DAY_MS;

/** Within the number of parameters that one statement may have. */
export const ROWS_AT_ONCE = 1000;

/** Everybody whose identity has not been erased, or one of them. */
export async function loadPool(db: Database, personId?: string): Promise<Person[]> {
  if (personId) return readPool(db, personId);
  // With the date, since people grow older.
  const readStamp = async (): Promise<string> =>
    `${await stampOf(db, null, [people, identities])} ${new Date().toDateString()}`;
  return remember(db, { name: "pool", readStamp }, () => readPool(db));
}

async function readPool(db: Database, personId?: string): Promise<Person[]> {
  const rows = await db
    .select({ version: people.version, identity: identities })
    .from(identities)
    .innerJoin(people, eq(people.id, identities.personId))
    .where(personId ? eq(people.id, personId) : undefined)
    .orderBy(people.createdAt, people.id);
  return rows.map(({ version, identity: { personId: id, ageRecordedAt, traits, ...identity } }) => {
    const years = Math.max(0, Math.floor((Date.now() - ageRecordedAt.getTime()) / YEAR_MS));
    const age = typeof traits.age === "number" ? Math.min(120, traits.age + years) : traits.age;
    return { id, version, ...identity, traits: traitsSchema.parse({ ...traits, age }) };
  });
}

export async function loadPerson(db: Database, personId: string): Promise<Person> {
  return found((await loadPool(db, personId))[0], "The person");
}

/** A campaign's write holds only its own lock, and every campaign shares the pool. */
export async function lockPool(tx: Database): Promise<void> {
  await lockChain(tx, LAB_CHAIN);
}

export function newPerson(identity: Identity, traits: Traits): Person {
  return { id: randomUUID(), version: 1, ...identity, traits };
}

export async function insertPeople(tx: Database, added: Person[]): Promise<void> {
  for (const some of chunk(added, ROWS_AT_ONCE)) {
    await tx.insert(people).values(some.map(({ id }) => ({ id })));
    await tx.insert(identities).values(some.map(({ id, version, ...rest }) => ({ personId: id, ...rest })));
  }
}

/** Returns the names of what changed, which is all that the history may hold. */
export async function changePerson(
  tx: Database,
  before: Person,
  identity: Partial<Identity>,
  traits: Partial<Traits>,
): Promise<string[]> {
  const was: Record<string, unknown> = { ...before, ...before.traits };
  const changed = Object.entries({ ...identity, ...traits }).flatMap(([key, is]) => (isEqual(was[key], is) ? [] : key));
  if (changed.length === 0) return changed;

  const row = eq(identities.personId, before.id);
  const [stored] = await tx.select({ traits: identities.traits }).from(identities).where(row);
  // An age goes on from the day on which it was recorded, so an unchanged one keeps both.
  const aged = changed.includes("age");
  await tx
    .update(identities)
    .set({
      ...identity,
      traits: { ...before.traits, ...traits, ...(!aged && { age: stored!.traits.age }) },
      ...(aged && { ageRecordedAt: new Date() }),
    })
    .where(row);
  await tx
    .update(people)
    .set({ version: before.version + 1 })
    .where(eq(people.id, before.id));
  return changed;
}

export const finderOf = derived((pool: Person[]) => new DuplicateFinder(pool));

/** It names nobody, so that it is safe wherever a message goes. */
export function warnOfDuplicate(
  identity: Identity,
  pool: Person[],
  codeOf?: (id: string) => string | undefined,
): string | null {
  const matches = finderOf(pool).find(identity);
  const match = matches.find(({ person }) => codeOf?.(person.id)) ?? matches[0];
  if (!match) return null;
  const [code, why] = [codeOf?.(match.person.id), match.likenesses.join(", ")];
  return code
    ? `This may be ${code}, who is already on the roster (${why}). ${TWO_CODES}`
    : `This may be someone who is already in the pool (${why}).`;
}
