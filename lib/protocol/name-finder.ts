import { deburr } from "es-toolkit";
import { wordsOfName } from "./likely-duplicates";
import type { Identity } from "./person";

const NAME_REMOVED = "[name removed]";

// Chinese, Japanese and Korean names stand in running text without spaces, so each such character is a word.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`;
const WORD = new RegExp(String.raw`[${UNSPACED}]\p{M}*|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}+`, "gu");
const CONTACT =
  /[^\s<>()[\],;:"]{1,64}@[\p{L}\p{N}.-]{0,252}[\p{L}\p{N}]|(?<![\p{L}\p{N}])\+?\d[\d ()/.-]{7,22}\d(?![\p{L}\p{N}])/gu;

const fold = (word: string): string => deburr(word.normalize("NFKC")).toLowerCase();
const wordsOf = (text: string): string[] => (text.normalize("NFC").match(WORD) ?? []).map(fold);
const isCapitalised = (word: string): boolean => !/^\p{Ll}/u.test(word);

/** The last nine digits leave out a country's code, and are more than a date has. */
function contactKey(contact: string): string {
  return contact.includes("@") ? contact.toLowerCase() : (/\d{9}$/.exec(contact.replace(/\D/g, ""))?.[0] ?? "");
}

/** As recorded, with the family name at the other end, and without middle names. */
function spellingsOf(name: string): string[][] {
  const parts = name
    .split(/[\s,]+/)
    .map(wordsOf)
    .filter((words) => words.length > 0);
  if (parts.length < 2) return parts;
  const [first, last] = [parts[0]!, parts.at(-1)!];
  const orders = [parts, [last, ...parts.slice(0, -1)], [...parts.slice(1), first], [first, last], [last, first]];
  return orders.map((order) => order.flat());
}

/** Finds the names and contacts of a whole crew in text. Among so many people, one word alone is only a suspicion. */
export class NameFinder {
  private readonly byFirstWord: Map<string, string[][]> = new Map();
  private readonly words: Set<string>;
  private readonly contacts: Set<string>;

  constructor(people: Identity[]) {
    const spellings = people.flatMap(({ name }) => spellingsOf(name)).sort((a, b) => b.length - a.length);
    for (const words of spellings) {
      if (!this.byFirstWord.get(words[0]!)?.push(words)) this.byFirstWord.set(words[0]!, [words]);
    }
    this.words = new Set(spellings.flat().filter((word) => /^\D{3}/.test(word)));
    this.contacts = new Set(people.flatMap(({ email, phone }) => [email, phone].map(contactKey)).filter(Boolean));
  }

  /** The text with a mark for each whole name, email address and phone number. Without any, it is returned as it is. */
  redact(original: string): string {
    const whole = original.normalize("NFC");
    const text = whole.replace(CONTACT, (contact) => (this.contacts.has(contactKey(contact)) ? NAME_REMOVED : contact));
    const found = [...text.matchAll(WORD)];
    const folded = found.map(([word]) => fold(word));
    let [redacted, copied] = ["", 0];
    found.forEach(({ 0: word, index }, at) => {
      const name = this.byFirstWord
        .get(folded[at]!)
        ?.find((words) => words.every((each, i) => each === folded[at + i]));
      if (!name || index < copied || (name.length === 1 && !this.isSuspect(word))) return;
      const last = found[at + name.length - 1]!;
      redacted += text.slice(copied, index) + NAME_REMOVED;
      copied = last.index + last[0].length;
    });
    redacted += text.slice(copied);
    return redacted === whole ? original : redacted;
  }

  /** Words that are part of somebody's name. Those in lower case are not, since "will" and "long" are names too. */
  suspects(text: string): string[] {
    return (text.normalize("NFC").match(WORD) ?? []).filter((word) => this.isSuspect(word));
  }

  private isSuspect(word: string): boolean {
    return isCapitalised(word) && this.words.has(fold(word));
  }
}

/** Stricter than `NameFinder`, for text known to be about this person: part of a name or of a number is enough. */
export function mentions(text: string, { name, email, phone }: Identity): boolean {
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
