"use client";

import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import type { Modality } from "@/lib/protocol/modality";
import { fieldApplies, PLAN_FIELDS, type PlanPath } from "@/lib/protocol/plan-fields";
import { FieldRow, FormSection } from "../form/form-layout";
import { CONTROLS } from "./controls";
import { pathsOf, type Section } from "./sections";

/** For a form whose input has the plan under `plan`. Fields that this plan has no use for are left out. */
export function PlanFields({ sections }: { sections: Section[] }): ReactNode {
  const [modality, toe, countBy, profile] = useWatch({
    name: ["plan.modality", "plan.toe", "plan.countBy", "plan.profile"],
  });
  // With one face or voice a person, both ways of counting come to the same.
  const isAsked = (path: PlanPath): boolean =>
    fieldApplies({ modality, toe }, path === "countBy" && countBy === profile.countBy ? "instances" : path);
  return sections
    .filter((section) => pathsOf([section]).some(isAsked))
    .map(({ title, description, rows }) => (
      <FormSection key={title} title={title} description={description}>
        {rows.map((row) => {
          const shown = row.filter(isAsked);
          return (
            shown.length > 0 && (
              <FieldRow key={row.join()}>
                {shown.map((path) => (
                  <PlanField key={path} path={path} modality={modality} />
                ))}
              </FieldRow>
            )
          );
        })}
      </FormSection>
    ));
}

function PlanField({ path, modality }: { path: PlanPath; modality: Modality }): ReactNode {
  const { Input, label = PLAN_FIELDS[path].label, hint, optional } = CONTROLS[path];
  return (
    <Input
      name={`plan.${path}`}
      label={label}
      optional={optional}
      {...(hint && { hint: typeof hint === "string" ? hint : hint[modality] })}
    />
  );
}
