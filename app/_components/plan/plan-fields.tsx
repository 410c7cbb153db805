"use client";

import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { fieldApplies, PLAN_FIELDS, type PlanPath } from "@/lib/protocol/plan-fields";
import { FieldRow, FormSection } from "../form/form-layout";
import { CONTROLS } from "./controls";
import type { Section } from "./sections";

/** For a form whose input has the plan under `plan`. Fields that this plan has no use for are left out. */
export function PlanFields({ sections }: { sections: Section[] }): ReactNode {
  const [modality, toe] = useWatch({ name: ["plan.modality", "plan.toe"] });
  return sections.map(({ title, description, rows }) => (
    <FormSection key={title} title={title} description={description}>
      {rows.map((row) => {
        const shown = row.filter((path) => fieldApplies({ modality, toe }, path));
        return (
          shown.length > 0 && (
            <FieldRow key={row.join()}>
              {shown.map((path) => (
                <PlanField key={path} path={path} />
              ))}
            </FieldRow>
          )
        );
      })}
    </FormSection>
  ));
}

function PlanField({ path }: { path: PlanPath }): ReactNode {
  const { Input, label = PLAN_FIELDS[path].label, hint, optional } = CONTROLS[path];
  return <Input name={`plan.${path}`} label={label} optional={optional} {...(hint && { hint })} />;
}
