import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { FormSection } from "@/app/_components/form/form-layout";
import { PlanFields } from "@/app/_components/plan-fields";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import type { Plan } from "@/lib/protocol/plan";
import { claimWithOdds } from "@/lib/report/phrases";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import type { CampaignPageProps } from "../campaign-pages";

export default async function PlanPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { id, version, plan } = await read(getCampaign, await params);
  const mayEdit = can(await viewer(), "campaign.edit-plan");
  return (
    <PageFrame
      narrow
      title="Plan"
      description={
        mayEdit
          ? "A change is kept in the history, and the results are computed again."
          : "A lab manager can change it."
      }
    >
      <Card>
        {mayEdit ? (
          <ServiceForm
            service="updatePlan"
            defaultValues={{ campaignId: id, version, plan }}
            submitLabel="Save plan"
            savedMessage="Saved"
          >
            <PlanFields />
            <FormSection title="This change" description="A reader of the history will want to know why.">
              <TextAreaField name="reason" label="Reason" rows={2} />
            </FormSection>
          </ServiceForm>
        ) : (
          <PlanSummary plan={plan} />
        )}
      </Card>
    </PageFrame>
  );
}

function PlanSummary({ plan }: { plan: Plan }): ReactNode {
  const claim = (rate: number | null): string => (rate === null ? "None" : claimWithOdds(rate));
  return (
    <DefinitionList
      items={[
        ["Name", plan.name],
        ["Modality", capitalize(plan.modality)],
        ["Time zone", plan.timeZone],
        ["Threshold", plan.threshold],
        ["Attempts allowed", plan.maxAttempts],
        ["Score direction", capitalize(plan.scoreDirection)],
        ["FAR claim", claim(plan.claims.far)],
        ["FRR claim", claim(plan.claims.frr)],
        ["Count subjects by", capitalize(plan.countBy)],
        ["Evidence", plan.offlineOnly ? "Offline scores alone, no device log" : "Scores and a device log"],
      ]}
    />
  );
}
