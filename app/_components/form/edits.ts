import { isEqual, isPlainObject, uniq } from "es-toolkit";
import get from "es-toolkit/compat/get";
import set from "es-toolkit/compat/set";

const isBlank = (value: unknown): boolean => value === null || value === "";

/** A list, and a record with an id such as a profile, are one value each: parts of two make nonsense. */
const hasFields = (value: unknown): value is Record<string, unknown> => isPlainObject(value) && !("id" in value);

/** The dotted paths at which two sets of a form's values differ. */
export function changedPaths(before: unknown, after: unknown, path: string[] = []): string[] {
  // A field with no default appears among the values, empty or unticked, only once it has been drawn.
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.every(hasFields)) {
    const keys = uniq(sides.flatMap((side) => Object.keys(side)));
    return keys.flatMap((key) => changedPaths(get(before, [key]), get(after, [key]), [...path, key]));
  }
  const isSame = isEqual(before, after) || sides.every(isBlank) || isEqual(sides, [false]);
  return isSame ? [] : [path.join(".")];
}

export interface Merged {
  values: object;
  /** What the other person changed. Where both did, and differently, ours `stays`. */
  theirs: { path: string; value: unknown; stays: boolean }[];
}

/** Lays our edits of `opened` over the record that someone else has `saved` since. */
export function mergeEdits(opened: object, ours: object, saved: object): Merged {
  const edited = changedPaths(opened, ours);
  const values = structuredClone(saved);
  for (const path of edited) set(values, path, get(ours, path));
  const theirs = changedPaths(opened, saved)
    .filter((path) => path !== "version")
    .map((path) => ({ path, value: get(saved, path), stays: !isEqual(get(values, path), get(saved, path)) }));
  return { values, theirs };
}
