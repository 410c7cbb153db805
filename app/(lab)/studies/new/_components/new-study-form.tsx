"use client";

import type { ReactNode } from "react";
import { CheckboxGroupField } from "@/app/_components/form/checkbox-group-field";
import { FormSection } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";
import { callService, type Outcome } from "@/app/_components/services/call-service";
import { Alert } from "@/app/_components/ui/alert";
import type { MatcherChoices } from "@/lib/services/studies/list-matchers";
import { createStudySchema, EXPERIMENTS } from "@/lib/services/studies/schemas";
import { QUICK } from "@/lib/whitebox/study/sizes";
import { FileField, type Upload } from "../../_components/file-field";
import { AmountsFields } from "./amounts-fields";
import { SizeFields } from "./size-fields";

async function checkPrints(prints: Upload): Promise<Outcome<Upload>> {
  const outcome = await callService("planStudy", { design: QUICK, prints });
  return outcome.error ? outcome : { result: prints };
}

export function NewStudyForm({ matchers, trouble }: MatcherChoices): ReactNode {
  return (
    <ServiceForm
      service="createStudy"
      schema={createStudySchema}
      defaultValues={{
        name: "",
        matcherIds: matchers.slice(0, 1).map(({ id }) => id),
        experiments: [...EXPERIMENTS],
        design: QUICK,
        prints: null,
        model: null,
      }}
      submitLabel="Start study"
      redirectTo={({ studyId }) => `/studies/${studyId}`}
    >
      <FormSection
        title="Study"
        description="Every matcher gets the same templates. More can join later, and so can a vendor’s scores."
      >
        <TextField name="name" label="Name" />
        {trouble && <Alert tone="warning" title={trouble} />}
        <CheckboxGroupField
          name="matcherIds"
          label="Matchers"
          choices={matchers.map(({ id, name }) => ({ value: id, label: name }))}
          hint="An administrator adds others in the server’s matchers.json."
        />
      </FormSection>
      <FormSection title="Prints" description="The templates that are perturbed, and the model of how skin stretches.">
        <FileField
          name="prints"
          label="Templates"
          without="Synthetic prints"
          kinds={[{ label: "Use the lab’s own", accept: ".zip", read: checkPrints }]}
          hint="A ZIP of ISO 19794-2, ANSI 378 or .xyt templates, named by finger and impression, as in 101_3.iso."
        />
        <FileField
          name="model"
          label="Distortion model"
          without="Upperbound’s own"
          kinds={[
            {
              label: "Load a model",
              accept: ".json",
              read: (upload) => callService("readDistortionModel", { ...upload, kind: "model" }),
            },
            {
              label: "Fit to landmarks",
              read: (upload) => callService("readDistortionModel", { ...upload, kind: "landmarks" }),
            },
          ]}
          hint="A model is JSON. Landmarks are a CSV of points of the skin, at rest and distorted."
        />
      </FormSection>
      <FormSection title="Size" description="The same seed gives the same templates, and so the same results.">
        <SizeFields />
      </FormSection>
      <AmountsFields />
    </ServiceForm>
  );
}
