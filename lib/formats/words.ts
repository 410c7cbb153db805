import { standIn } from "./visible-text";

/** Letter case, spaces and punctuation mean nothing in a column name or a keyword. */
export function foldWord(text: string): string {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** `Right Index` and `right_index` are `right-index`. A file's own labels are kept, in lower case. */
export function normaliseInstance(label: string): string {
  const word = foldWord(label);
  const [, side, part] =
    /^(left|right)(thumb|index|middle|ring|little|pinky|hand|eye|iris)(?:finger)?$/.exec(word) ?? [];
  if (side) return `${side}-${part === "iris" ? "eye" : part === "pinky" ? "little" : part}`;
  return word === "botheyes" ? "both-eyes" : label.toLowerCase();
}

/** PostgreSQL stores neither a NUL nor half a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes("\0") && !/\p{Cs}/u.test(text);
}

/** Names a character that no text may hold. A right-to-left override would show the "1 in 300" after it as "003 ni 1". */
export function textFault(text: string): string | undefined {
  const found = /[\0\p{Cs}\u202e]/u.exec(text);
  if (!found) return undefined;
  const before = [...text.slice(0, found.index)].slice(-20).join("");
  return `the invisible character ${standIn(found[0].charCodeAt(0))} ${before ? `after “${before}”` : "at the start"}`;
}

/** What people and their tools write for "not recorded". */
export function isBlank(text: string): boolean {
  return /^(|-|–|\?|na|n\/a|#n\/a|nan|null|none|unknown)$/i.test(text);
}
