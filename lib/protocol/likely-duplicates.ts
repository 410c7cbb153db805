import { deburr } from "es-toolkit";
import type { Identity } from "./person";

export type Likeness = "same email" | "same phone" | "same name" | "similar name";

export interface Match<Person> {
  person: Person;
  /** The strongest first. */
  likenesses: Likeness[];
}

export const TWO_CODES = "One person under two codes would corrupt FAR.";

/** Below this many letters, one slip makes another common name. */
const LEAST_FOR_TYPO = 8;

export function wordsOfName(name: string): string[] {
  return (
    deburr(name.normalize("NFKC"))
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}

/** Two spellings that are one slip apart become equal when each loses at most one letter. */
function slipsOf(text: string): string[] {
  const letters = [...text];
  if (letters.length < LEAST_FOR_TYPO) return [text];
  return [text, ...letters.flatMap((letter, at) => (/\d/.test(letter) ? [] : letters.toSpliced(at, 1).join("")))];
}

/** People are alike where they share a key, so that a whole pool is compared without trying every pair. */
function keysOf({ name, email, phone }: Identity): [Likeness, string][] {
  const words = wordsOfName(name);
  const whole = words.toSorted().join("");
  // Any two of three names, since people leave out a middle name or a second surname.
  const shorter = words.length === 3 && !/\d/.test(whole) ? words.map((_, at) => words.toSpliced(at, 1)) : [];
  // The last nine, which leaves out the country's code and the 0 that stands for it.
  const digits = phone.replace(/\D/g, "").replace(/^0+/, "").slice(-9);
  const keys: [Likeness, string][] = [
    ["same email", email.includes("@") ? email.toLowerCase() : ""],
    ["same phone", digits.length >= 6 ? digits : ""],
    ["same name", whole],
    ...slipsOf(whole).map((key): [Likeness, string] => ["similar name", key]),
    ...shorter.map((pair): [Likeness, string] => ["similar name", `part of ${pair.sort().join("")}`]),
  ];
  return keys.filter(([, key]) => key !== "");
}

/** A part of a name matches a whole name, and never another part: sisters share two surnames. */
function soughtKeysOf(identity: Identity): [Likeness, string][] {
  return keysOf(identity).map(([likeness, key]) => [likeness, key.replace(/^part of /, "")]);
}

/** Finds those who may be the same person as a given one. */
export class DuplicateFinder<Person extends Identity> {
  private readonly byKey = new Map<string, Person[]>();

  constructor(people: Person[]) {
    for (const person of people) this.add(person);
  }

  add(person: Person): void {
    for (const key of new Set(keysOf(person).map(String))) {
      if (!this.byKey.get(key)?.push(person)) this.byKey.set(key, [person]);
    }
  }

  /** The likeliest first, and never `identity` itself. */
  find(identity: Identity): Match<Person>[] {
    const found = new Map<Person, Set<Likeness>>();
    const asPart = ["similar name", `part of ${wordsOfName(identity.name).sort().join("")}`] as const;
    for (const key of [...soughtKeysOf(identity), asPart]) {
      // A switchboard's number may be everybody's.
      for (const person of this.byKey.get(String(key))?.slice(0, 20) ?? []) {
        const likenesses = found.get(person) ?? new Set();
        if (person !== identity && !likenesses.has("same name")) found.set(person, likenesses.add(key[0]));
      }
    }
    return [...found]
      .map(([person, likenesses]) => ({ person, likenesses: [...likenesses] }))
      .sort((a, b) => b.likenesses.length - a.likenesses.length);
  }
}

/** A family may share an address and strangers a name, but hardly both. */
export function isCertain({ likenesses }: Match<unknown>): boolean {
  return likenesses.includes("same name") && likenesses.length > 1;
}
