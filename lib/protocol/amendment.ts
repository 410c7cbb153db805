import { isEqual } from "es-toolkit";
import { formatClaim } from "@/lib/formats/numbers";
import type { Amendment } from "./campaign";
import type { Plan } from "./plan";
import { isUnset, lackingFields, PLAN_FIELDS, PLAN_PATHS, type PlanPath, valueAt } from "./plan-fields";

function inWords(value: unknown): string {
  if (value === null || value === "") return "not set";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join("; ") || "none";
  return typeof value === "object" ? Object.values(value).map(inWords).join(" ") : String(value);
}

export function describeField(plan: Plan, path: PlanPath): string {
  const value = valueAt(plan, path);
  if (path === "profile") return plan.profile.name;
  if (typeof value !== "number") return inWords(value);
  if (path.startsWith("claims.") || path.startsWith("attested") || path === "mismatchTolerance")
    return formatClaim(value);
  return path.endsWith("Ms") ? (value === 0 ? "none" : `${value} ms`) : String(value);
}

/** Other than the name. */
export function changedFields(before: Plan, after: Plan, paths: PlanPath[] = PLAN_PATHS): Amendment["changes"] {
  return paths.flatMap((path) => {
    if (path === "name" || isEqual(valueAt(before, path), valueAt(after, path))) return [];
    if (path !== "profile")
      return { field: PLAN_FIELDS[path].label, from: describeField(before, path), to: describeField(after, path) };
    return (Object.keys(before.profile) as (keyof Plan["profile"])[])
      .filter((key) => !isEqual(before.profile[key], after.profile[key]))
      .map((key) => ({
        field: `Profile: ${key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}`,
        from: inWords(before.profile[key]),
        to: inWords(after.profile[key]),
      }));
  });
}

/**
 * What changing a frozen plan would amend. A new name amends nothing, and nor does describing the ToE or the
 * conditions where nothing was recorded.
 */
export function amendedFields(before: Plan, after: Plan): Amendment["changes"] {
  const lacking = lackingFields(before);
  const wasBlank = (path: PlanPath): boolean =>
    /^(toe|conditions)\./.test(path) && (isUnset(before, path) || lacking.includes(path));
  return changedFields(
    before,
    after,
    PLAN_PATHS.filter((path) => !wasBlank(path)),
  );
}
