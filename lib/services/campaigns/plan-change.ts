import { isEqual, omit, pick } from "es-toolkit";
import type { Change } from "@/lib/platform/audit";
import type { Plan } from "@/lib/protocol/plan";

const TOE_KEYS = ["toe", "conditions"] as const;

/** For the history, in which the plan and its ToE are two records, as they are two pages. The plans must differ. */
export function planChange(id: string, before: Plan | undefined, after: Plan): Change {
  const [first, ...also] = [
    { record: { type: "campaign", id }, before: before && omit(before, TOE_KEYS), after: omit(after, TOE_KEYS) },
    { record: { type: "toe", id }, before: before && pick(before, TOE_KEYS), after: pick(after, TOE_KEYS) },
  ].filter((change) => !isEqual(change.before, change.after));
  return { ...first!, also };
}
