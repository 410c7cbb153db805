import { upperFirst } from "es-toolkit";
import { formatCount } from "@/lib/formats/numbers";
import type { Plan } from "@/lib/protocol/plan";
import { fieldApplies, PLAN_FIELDS, type PlanPath, valueAt } from "@/lib/protocol/plan-fields";
import type { Toe } from "@/lib/protocol/toe";
import { NOT_RECORDED } from "./labels";

const REFERENCE_STORAGE: Record<NonNullable<Toe["referenceStorage"]>, string> = {
  restored: "Restored by a harness before each session",
  "held-on-unit": "Held on one unit",
  "enrolled-each-visit": "Enrolled anew at each visit",
};

/** Their values are the product's words. What the lab typed is printed as it is. */
const CHOICES: PlanPath[] = [
  "modality",
  "toe.fingers",
  "toe.eyes",
  "toe.light",
  "toe.speech",
  "toe.sensorType",
  "toe.authentication",
  "conditions.party",
];

function valueOf(plan: Plan, path: PlanPath): string | null {
  const value = valueAt(plan, path);
  if (value === null || value === "") return PLAN_FIELDS[path].requiredBy ? NOT_RECORDED : null;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number") return formatCount(value);
  if (path === "toe.referenceStorage") return REFERENCE_STORAGE[plan.toe.referenceStorage!];
  return CHOICES.includes(path) ? upperFirst(String(value)) : String(value);
}

/** The fields that apply to this plan, by their labels. A required one that is blank says so. */
export function planFacts(plan: Plan, paths: PlanPath[]): Record<string, string | null> {
  return Object.fromEntries(
    paths.filter((path) => fieldApplies(plan, path)).map((path) => [PLAN_FIELDS[path].label, valueOf(plan, path)]),
  );
}
