import { mapValues, memoize } from "es-toolkit";
import type { NameFinder } from "@/lib/protocol/name-finder";

/** `by` is a member of staff, who may be in the crew too, and Europe/Sofia is nobody. */
const NEVER_SUBJECTS = ["by", "timeZone"];

/** A copy without names, and the paths at which there were any. */
export function redactNames<Value>(value: Value, finder: NameFinder): { redacted: Value; paths: string[][] } {
  const paths: string[][] = [];
  const redactText = memoize((text: string) => finder.redact(text));
  function redact(node: unknown, path: string[]): unknown {
    if (typeof node === "string" && !NEVER_SUBJECTS.includes(path.at(-1)!)) {
      if (redactText(node) !== node) paths.push(path);
      return redactText(node);
    }
    if (Array.isArray(node)) return node.map((item, at) => redact(item, [...path, String(at)]));
    if (typeof node !== "object" || node === null) return node;
    return mapValues(node as Record<string, unknown>, (child, key) => redact(child, [...path, key]));
  }
  return { redacted: redact(value, []) as Value, paths };
}
