import { Copy } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { LackingNotice } from "@/app/_components/plan/lacking-notice";
import { PlanForm } from "@/app/_components/plan/plan-form";
import { PlanSummary } from "@/app/_components/plan/plan-summary";
import { PLAN_SECTIONS } from "@/app/_components/plan/sections";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listAmendments } from "@/lib/services/campaigns/list-amendments";
import { listProfiles } from "@/lib/services/profiles/list-profiles";
import type { CampaignPageProps } from "../campaign-pages";
import { AmendmentsCard } from "./_components/amendments-card";
import { ArchiveCard } from "./_components/archive-card";
import { StageCard } from "./_components/stage-card";

export default async function PlanPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const campaign = await read(getCampaign, await params);
  const { id, plan } = campaign;
  const amendments = await read(listAmendments, { campaignId: id });
  const profiles = (await read(listProfiles, {})).map(({ profile }) => profile);
  const actor = await viewer();
  const mayEdit = can(actor, "campaign.edit-plan");
  return (
    <PageFrame
      narrow
      title="Plan"
      description={`What the lab fixes before it collects anything.${mayEdit ? "" : " A lab manager can change it."}`}
      actions={
        <>
          <RecordHistory campaignId={id} type="campaign" id={id} name="the plan" />
          {can(actor, "lab.create-campaign") && (
            <ButtonLink href={`/campaigns/new?copy=${id}`} icon={Copy}>
              Copy to a new campaign
            </ButtonLink>
          )}
        </>
      }
    >
      <StageCard campaign={campaign} mayEdit={mayEdit} />
      {amendments.length > 0 && <AmendmentsCard amendments={amendments} />}
      <LackingNotice plan={plan} action={<ButtonLink href={`/campaigns/${id}/toe`}>Open the ToE</ButtonLink>} />
      {mayEdit ? (
        <PlanForm campaign={campaign} sections={PLAN_SECTIONS} profiles={profiles} submitLabel="Save plan" />
      ) : (
        <PlanSummary plan={plan} sections={PLAN_SECTIONS} />
      )}
      {mayEdit && <ArchiveCard campaign={campaign} />}
    </PageFrame>
  );
}
