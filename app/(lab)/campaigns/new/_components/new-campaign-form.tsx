"use client";

import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { PlanFields } from "@/app/_components/plan/plan-fields";
import { Profiles } from "@/app/_components/plan/profile-field";
import { PLAN_SECTIONS, type Section } from "@/app/_components/plan/sections";
import type { PlanPath } from "@/lib/protocol/plan-fields";
import type { Profile } from "@/lib/protocol/profile";
import { modalityOf } from "@/lib/protocol/profiles";
import { startingValues } from "@/lib/protocol/starting-values";
import { toeSchema } from "@/lib/protocol/toe";
import type { Campaign } from "@/lib/services/campaigns/records";
import { createCampaignSchema } from "@/lib/services/campaigns/schemas";

/** Rows that can wait for the plan page and the planner. */
const LATER: PlanPath[] = ["enrolmentAttempts", "people", "market", "oneWay", "seed"];

const SECTIONS = PLAN_SECTIONS.map((section) => ({
  ...section,
  rows: section.rows.filter((row) => !row.some((path) => LATER.includes(path))),
})).filter(({ rows }) => rows.length > 0);

const VERSIONS: Section = {
  title: "Versions",
  description: "Copied from the earlier campaign. Enter those that are now under test.",
  rows: [
    ["toe.firmware", "toe.operatingSystem"],
    ["toe.algorithm", "toe.sdk"],
  ],
};

interface NewCampaignFormProps {
  profiles: Profile[];
  /** The one to start from, unless there is a `source` to copy. */
  profile: Profile;
  source?: Pick<Campaign, "id" | "plan">;
}

export function NewCampaignForm({ profiles, profile, source }: NewCampaignFormProps): ReactNode {
  const fresh = {
    ...startingValues(profile),
    ...({ modality: modalityOf(profile) ?? "fingerprint", scoreDirection: "similarity", maxAttempts: 1 } as const),
    instances: [],
    toe: toeSchema.parse({}),
  };
  return (
    <ServiceForm
      service="createCampaign"
      schema={createCampaignSchema}
      defaultValues={source ? { copyOf: source.id, plan: { ...source.plan, name: "" } } : { plan: fresh }}
      submitLabel="Create campaign"
      redirectTo={({ campaignId }, { plan }) => `/campaigns/${campaignId}/${plan.offlineOnly ? "imports" : "overview"}`}
    >
      <Profiles value={profiles}>
        <PlanFields sections={source ? SECTIONS.toSpliced(1, 0, VERSIONS) : SECTIONS} />
      </Profiles>
    </ServiceForm>
  );
}
