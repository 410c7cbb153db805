import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { LackingNotice } from "@/app/_components/plan/lacking-notice";
import { PlanForm } from "@/app/_components/plan/plan-form";
import { PlanSummary } from "@/app/_components/plan/plan-summary";
import { TOE_SECTIONS } from "@/app/_components/plan/sections";
import { read, viewer } from "@/app/_components/services/read";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listDeviceUnits } from "@/lib/services/devices/list-device-units";
import { StrandedNotice } from "../calendar/_components/stranded-notice";
import type { CampaignPageProps } from "../campaign-pages";
import { UnitsCard } from "./_components/units-card";

export default async function ToePage({ params }: CampaignPageProps): Promise<ReactNode> {
  const campaign = await read(getCampaign, await params);
  const { id, plan } = campaign;
  const units = await read(listDeviceUnits, { campaignId: id });
  const actor = await viewer();
  return (
    <PageFrame
      narrow
      title="Target of Evaluation"
      description={`The ${plan.modality} system under test, and the conditions that its results hold for.`}
      actions={<RecordHistory campaignId={id} type="toe" id={id} name="the ToE" />}
    >
      <LackingNotice plan={plan} />
      <StrandedNotice campaignId={id} />
      <UnitsCard campaign={campaign} units={units} mayEdit={can(actor, "campaign.edit-devices")} />
      {can(actor, "campaign.edit-plan") ? (
        <PlanForm campaign={campaign} sections={TOE_SECTIONS} submitLabel="Save ToE" />
      ) : (
        <PlanSummary plan={plan} sections={TOE_SECTIONS} />
      )}
    </PageFrame>
  );
}
