import { memoize } from "es-toolkit";
import { derived } from "@/lib/platform/remember";
import type { NameFinder } from "@/lib/protocol/name-finder";

/** `by` is a member of staff, who may be in the crew too, and Europe/Sofia is nobody. */
const NEVER_SUBJECTS = ["by", "timeZone"];

/** Remembered records, which are frozen, need to be searched only once. */
const namelessUnder = derived((): WeakSet<object> => new WeakSet());

/** The value without names, and the paths at which there were any. Parts that had none are not copied. */
export function redactNames<Value>(value: Value, finder: NameFinder): { redacted: Value; paths: string[][] } {
  const [paths, path]: [string[][], string[]] = [[], []];
  const nameless = namelessUnder(finder);
  const redactText = memoize((text: string) => finder.redact(text));

  function redact(node: unknown): unknown {
    if (typeof node === "string" && !NEVER_SUBJECTS.includes(path.at(-1)!)) {
      if (redactText(node) !== node) paths.push([...path]);
      return redactText(node);
    }
    if (typeof node !== "object" || node === null || nameless.has(node)) return node;
    const foundBefore = paths.length;
    const entries = Object.entries(node).map(([key, child]) => {
      path.push(key);
      const entry = [key, redact(child)] as const;
      path.pop();
      return entry;
    });
    if (paths.length > foundBefore)
      return Array.isArray(node) ? entries.map(([, child]) => child) : Object.fromEntries(entries);
    if (Object.isFrozen(node)) nameless.add(node);
    return node;
  }
  return { redacted: redact(value) as Value, paths };
}
