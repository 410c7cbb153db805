"use client";

import { upperFirst } from "es-toolkit";
import type { ReactNode } from "react";
import { CheckboxGroupField } from "@/app/_components/form/checkbox-group-field";
import { FormSection } from "@/app/_components/form/form-layout";
import { TraitFields } from "@/app/_components/people/person-fields";
import type { FormContext } from "./form-context";
import { PreparationFields } from "./preparation-fields";

function InstancesField({ instances, plannedInstances }: FormContext): ReactNode {
  return (
    <CheckboxGroupField
      name="member.instances"
      label="Instances"
      choices={instances.map((value) => ({ value, label: upperFirst(value.replace("-", " ")) }))}
      hint={plannedInstances.length > 0 && `With none ticked, they give the plan’s: ${plannedInstances.join(", ")}.`}
    />
  );
}

export function MemberFields({ context }: { context: FormContext }): ReactNode {
  return (
    <>
      <FormSection title="Details" description="The report describes the crew by these, and never by name.">
        <TraitFields at="member" needed={context.needed} words={context.words} />
        {context.instances.length > 0 && <InstancesField {...context} />}
      </FormSection>
      <FormSection
        title="Consent and briefing"
        description="These can wait until their first visit, and be recorded for many people at once."
      >
        <PreparationFields at="member" blank="Not recorded" />
      </FormSection>
    </>
  );
}
