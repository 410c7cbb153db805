import type { ReactNode } from "react";
import { plural } from "@/lib/formats/numbers";
import type { Plan } from "@/lib/protocol/plan";
import { lackingFields, PLAN_FIELDS } from "@/lib/protocol/plan-fields";
import { Alert } from "../ui/alert";

/** Longer lists say no more than the empty form below them. */
const MOST_NAMED = 10;

export function LackingNotice({ plan, action }: { plan: Plan; action?: ReactNode }): ReactNode {
  const labels = lackingFields(plan).map((path) => PLAN_FIELDS[path].label);
  if (labels.length === 0)
    return <Alert tone="good" title="The ToE and conditions hold all that the report must state" />;
  return (
    <Alert tone="warning" title={`The report still lacks ${plural(labels.length, "item")}`} action={action}>
      {labels.slice(0, MOST_NAMED).join("; ")}
      {labels.length > MOST_NAMED && `; and ${labels.length - MOST_NAMED} more`}.
    </Alert>
  );
}
