"use client";

import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { PlanFields } from "@/app/_components/plan-fields";
import { DEFAULT_PROFILE } from "@/lib/protocol/profiles";
import { createCampaignSchema } from "@/lib/services/campaigns/schemas";

export function NewCampaignForm(): ReactNode {
  const { claims, countBy } = DEFAULT_PROFILE;
  return (
    <ServiceForm
      service="createCampaign"
      schema={createCampaignSchema}
      defaultValues={{
        plan: {
          profile: DEFAULT_PROFILE,
          claims,
          countBy,
          modality: "fingerprint",
          scoreDirection: "similarity",
          maxAttempts: 1,
        },
      }}
      submitLabel="Create campaign"
      redirectTo={({ campaignId }) => `/campaigns/${campaignId}/imports`}
    >
      <PlanFields />
    </ServiceForm>
  );
}
