"use client";

import type { ReactNode } from "react";
import { useFormState, useWatch } from "react-hook-form";
import { amendedFields } from "@/lib/protocol/amendment";
import { planSchema } from "@/lib/protocol/plan";
import { withoutInapplicable } from "@/lib/protocol/plan-fields";
import type { Profile } from "@/lib/protocol/profile";
import type { Campaign } from "@/lib/services/campaigns/records";
import { updatePlanSchema } from "@/lib/services/campaigns/schemas";
import { FormSection } from "../form/form-layout";
import { ServiceForm } from "../form/service-form";
import { Alert } from "../ui/alert";
import { Card } from "../ui/card";
import { Changes } from "./changes";
import { PlanFields } from "./plan-fields";
import { Profiles } from "./profile-field";
import { ReasonField } from "./reason-field";
import type { Section } from "./sections";

interface PlanFormProps {
  campaign: Campaign;
  sections: Section[];
  submitLabel: string;
  profiles?: Profile[];
}

/** Edits some sections of a plan. The rest go back as they came, and the version proves that they are still current. */
export function PlanForm({ campaign, sections, submitLabel, profiles = [] }: PlanFormProps): ReactNode {
  const { id, version, plan, frozenAt } = campaign;
  return (
    <Card>
      <ServiceForm
        long
        service="updatePlan"
        schema={updatePlanSchema}
        defaultValues={{ campaignId: id, version, plan }}
        submitLabel={submitLabel}
        savedMessage="Saved"
      >
        <Profiles value={profiles}>
          <PlanFields sections={sections} />
        </Profiles>
        <FormSection title="This change" description="It is kept in the history, and the results are computed again.">
          {frozenAt && <AmendmentPreview />}
          <ReasonField frozen={frozenAt !== null} />
        </FormSection>
      </ServiceForm>
    </Card>
  );
}

function AmendmentPreview(): ReactNode {
  const [before, after] = [useFormState().defaultValues?.plan, useWatch({ name: "plan" })].map(
    (plan) => planSchema.safeParse(plan).data,
  );
  const changes = before && after ? amendedFields(withoutInapplicable(before), withoutInapplicable(after)) : [];
  return (
    changes.length > 0 && (
      <Alert title="This will be an amendment">
        <Changes changes={changes} />
      </Alert>
    )
  );
}
