import { flattenObject, lowerCase, upperFirst } from "es-toolkit";
import type { Change } from "@/lib/platform/audit";

/** "maxAttempts" as "Max attempts", and "update-plan" as "Update plan". */
export function inWords(name: string): string {
  return upperFirst(
    lowerCase(name)
      .replace(/\b(far|frr)\b/g, (rate) => rate.toUpperCase())
      .replace("sha 256", "SHA-256"),
  );
}

const show = (value: unknown): string =>
  (typeof value === "string" ? value : JSON.stringify(value ?? null)).replace(/^null$/, "none");

/** One line for each field, the name first. Of an edit, only the name and the fields that changed. */
export function describeChanges({ before, after }: Change): string[] {
  const [was, is] = [flattenObject(before ?? {}), flattenObject(after ?? {})];
  return Object.keys({ name: null, ...was, ...is }).flatMap((key) => {
    if (!(key in was || key in is)) return [];
    const [from, to] = [show(was[key]), show(is[key])];
    if (!before || !after) return `${inWords(key)}: ${after ? to : from}`;
    if (from !== to) return `${inWords(key)}: ${from} → ${to}`;
    return key === "name" ? `Name: ${to}` : [];
  });
}
