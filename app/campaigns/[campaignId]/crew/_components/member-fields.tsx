"use client";

import { upperFirst } from "es-toolkit";
import type { ReactNode } from "react";
import { FieldNotes, useField } from "@/app/_components/form/field";
import { FormSection } from "@/app/_components/form/form-layout";
import { TraitFields } from "@/app/_components/people/person-fields";
import type { FormContext } from "./form-context";
import { PreparationFields } from "./preparation-fields";

function InstancesField({ instances, plannedInstances }: FormContext): ReactNode {
  const { field, error, aria } = useField("member.instances");
  const chosen: string[] = field.value ?? [];
  return (
    <fieldset className="min-w-0" aria-describedby={aria["aria-describedby"]}>
      <legend className="mb-1.5 font-medium">Instances</legend>
      <div className="grid max-w-sm grid-cols-2 gap-2">
        {instances.map((instance) => (
          <label key={instance} className="flex items-center gap-2.5">
            <input
              type="checkbox"
              name={field.name}
              checked={chosen.includes(instance)}
              onChange={({ target }) =>
                field.onChange(instances.filter((each) => (each === instance ? target.checked : chosen.includes(each))))
              }
              className="size-4 accent-accent"
            />
            {upperFirst(instance.replace("-", " "))}
          </label>
        ))}
      </div>
      <FieldNotes
        id={aria.id}
        error={error}
        hint={plannedInstances.length > 0 && `With none ticked, they give the plan’s: ${plannedInstances.join(", ")}.`}
      />
    </fieldset>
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
