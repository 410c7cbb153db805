import type { ReactNode } from "react";
import { formatClaim } from "@/lib/formats/numbers";
import { formatDuration } from "@/lib/formats/quantities";
import { describeField } from "@/lib/protocol/amendment";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Plan } from "@/lib/protocol/plan";
import { fieldApplies, PLAN_FIELDS, type PlanPath, valueAt } from "@/lib/protocol/plan-fields";
import { summariseProfile } from "@/lib/protocol/profile-figures";
import { Card } from "../ui/card";
import { DefinitionList } from "../ui/definition-list";
import { CONTROLS } from "./controls";
import { pathsOf, type Section } from "./sections";

function shown(plan: Plan, path: PlanPath): ReactNode {
  const value = valueAt(plan, path);
  if (value === null || value === "") return <span className="text-slate-500">Not recorded</span>;
  if (path === "profile") return `${plan.profile.name}: ${summariseProfile(plan.profile)}`;
  if (path.endsWith("Ms") && value !== 0) return formatDuration(value as number);
  if (path === "market" && plan.market.length > 0) {
    return plan.market.map(({ attribute, group, share }) => (
      <p key={attribute + group}>
        {ATTRIBUTE_LABELS[attribute]} {group}: {formatClaim(share)}
      </p>
    ));
  }
  const choice = CONTROLS[path].choices?.find((each) => each.value === value);
  return <span className="whitespace-pre-line">{choice?.label ?? describeField(plan, path)}</span>;
}

/** The same sections as the form, for those who may only read. */
export function PlanSummary({ plan, sections }: { plan: Plan; sections: Section[] }): ReactNode {
  return sections.map((section) => (
    <Card key={section.title} title={section.title}>
      <DefinitionList
        items={pathsOf([section])
          .filter((path) => fieldApplies(plan, path))
          .map((path) => [PLAN_FIELDS[path].label, shown(plan, path)])}
      />
    </Card>
  ));
}
