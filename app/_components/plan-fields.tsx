import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { MODALITIES } from "@/lib/protocol/plan";
import { CheckboxField, RadioField, SelectField } from "./form/choice-fields";
import { FieldRow, FormSection } from "./form/form-layout";
import { NumberField, RateField } from "./form/number-fields";
import { TextField } from "./form/text-fields";
import { TimeZoneField } from "./form/time-zone-field";

/** The fields of a plan, for a form whose input has it under `plan`. */
export function PlanFields(): ReactNode {
  return (
    <>
      <FormSection title="Campaign" description="What is tested, and where.">
        <TextField name="plan.name" label="Name" hint="It heads the report, so name the device and its build." />
        <FieldRow>
          <SelectField
            name="plan.modality"
            label="Modality"
            choices={MODALITIES.map((value) => ({ value, label: capitalize(value) }))}
          />
          <TimeZoneField name="plan.timeZone" label="Time zone" />
        </FieldRow>
      </FormSection>
      <FormSection title="Matcher" description="How the device turns scores into a decision.">
        <FieldRow>
          <NumberField name="plan.threshold" label="Threshold" hint="On the scale of the score files" />
          <NumberField name="plan.maxAttempts" label="Attempts allowed" hint="In one transaction" />
        </FieldRow>
        <RadioField
          name="plan.scoreDirection"
          label="Score direction"
          choices={[
            { value: "similarity", label: "Similarity", hint: "Matches at or above the threshold" },
            { value: "distance", label: "Distance", hint: "Matches at or below the threshold" },
          ]}
        />
      </FormSection>
      <FormSection
        title="Claims"
        description="The highest error rates that the vendor claims. A rate without a claim is measured, but gets no verdict."
      >
        <FieldRow>
          <RateField name="plan.claims.far" label="FAR claim" optional />
          <RateField name="plan.claims.frr" label="FRR claim" optional />
        </FieldRow>
      </FormSection>
      <FormSection title="Evidence" description="What the verdicts rest on. The report states both choices.">
        <RadioField
          name="plan.countBy"
          label="Count subjects by"
          choices={[
            { value: "person", label: "Person", hint: "Each person counts once" },
            { value: "instance", label: "Instance", hint: "A finger or eye, up to two each" },
          ]}
        />
        <CheckboxField
          name="plan.offlineOnly"
          label="Offline scores alone, no device log"
          hint="The scores are taken on trust, and the report says so."
        />
      </FormSection>
    </>
  );
}
