import type { ReactNode } from "react";
import { CheckboxGroupField } from "@/app/_components/form/checkbox-group-field";
import { CheckboxField, RadioField, SelectField } from "@/app/_components/form/choice-fields";
import type { FieldProps } from "@/app/_components/form/field";
import { FieldRow, FormSection } from "@/app/_components/form/form-layout";
import { NumberField, RateField, ShareField, TimeLimitField } from "@/app/_components/form/number-fields";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { COUNT_BY_CHOICES } from "@/app/_components/plan/controls";
import { GroupsField } from "@/app/_components/plan/groups-field";
import { PROFILE_LABELS } from "@/lib/protocol/profile-figures";
import { BOUND_LABELS, BOUND_NAMES } from "@/lib/stats/types";

const field = (key: keyof typeof PROFILE_LABELS): FieldProps => ({
  name: `profile.${key}`,
  label: PROFILE_LABELS[key],
});

export function ProfileFields(): ReactNode {
  return (
    <>
      <FormSection title="Scheme" description="Whose figures these are. A report names its profile.">
        <TextField name="profile.name" label="Name" />
        <TextAreaField name="profile.source" label="Source" hint="The document and its version." />
        <TextAreaField
          name="profile.unchecked"
          label="Not checked"
          hint="What was not compared with the scheme’s own text."
        />
      </FormSection>
      <FormSection title="Starting values" description="A new campaign starts with these, and may change them.">
        <FieldRow>
          <RateField name="profile.claims.far" label="FAR claim" optional />
          <RateField name="profile.claims.frr" label="FRR claim" optional />
        </FieldRow>
        <RadioField {...field("countBy")} choices={COUNT_BY_CHOICES} />
        <TimeLimitField {...field("timeLimitMs")} />
      </FormSection>
      <FormSection title="Decision" description="A claim is supported if no deciding bound exceeds it.">
        <FieldRow>
          <ShareField {...field("confidence")} hint="One-sided" />
          <NumberField {...field("replicates")} hint="At least 1,000" />
        </FieldRow>
        <CheckboxGroupField
          {...field("decidingBounds")}
          choices={BOUND_NAMES.map((value) => ({ value, label: BOUND_LABELS[value] }))}
          hint="The Rule of 3 and at least one more."
        />
        <CheckboxField
          {...field("needsComparisonCount")}
          hint="Require 1 / ((1 − confidence) × FAR) non-mated comparisons."
        />
        <RateField
          {...field("groupFrrLimit")}
          optional
          hint="Judged for women, men, each band of age and skin tone, and each group with a quota."
        />
      </FormSection>
      <FormSection title="Sessions" description="What each subject gives, and when.">
        <FieldRow>
          <NumberField {...field("transactionCap")} hint="A subject’s first, by time" />
          <NumberField {...field("independentTransactions")} hint="Of a subject, in the Rule of 3 for FRR" />
        </FieldRow>
        <FieldRow>
          <NumberField name="profile.gap.size" label={PROFILE_LABELS.gap} hint="0 allows one visit" />
          <SelectField
            name="profile.gap.unit"
            label="Unit of the gap"
            choices={[
              { value: "hours", label: "Elapsed hours" },
              { value: "days", label: "Calendar days" },
            ]}
          />
        </FieldRow>
        <NumberField
          {...field("enrolmentTries")}
          optional
          hint="After this many failures, an instance has failed to enrol."
        />
      </FormSection>
      <FormSection title="Crew" description="Missing any of these is a violation.">
        <FieldRow>
          <NumberField {...field("leastSubjects")} optional />
          <NumberField {...field("leastPeople")} optional />
        </FieldRow>
        <NumberField {...field("leastAge")} optional />
        <GroupsField
          {...field("quotas")}
          shares={{ least: "Least", most: "Most" }}
          hint="Write ages and skin tones as ranges, such as 18–30 or 51+."
        />
      </FormSection>
    </>
  );
}
