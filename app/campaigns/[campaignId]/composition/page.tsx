import { ChartBarBig } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getComposition } from "@/lib/services/crew/get-composition";
import type { CampaignPageProps } from "../campaign-pages";
import { AdviceCard } from "./_components/advice-card";
import { DistributionCards } from "./_components/distribution-cards";
import { NeedsCard } from "./_components/needs-card";
import { ReservesCard } from "./_components/reserves-card";

export default async function CompositionPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const mayManage = can(await viewer(), "campaign.manage-crew");
  const { plan } = await read(getCampaign, { campaignId });
  const composition = await read(getComposition, { campaignId });
  const { recruiting, reserves } = composition;
  const toCrew = (
    <ButtonLink href={`/campaigns/${campaignId}/crew`} variant="primary">
      Go to the crew
    </ButtonLink>
  );

  return (
    <PageFrame title="Composition" description="Whether the crew meets the standard’s band and the profile’s quotas.">
      {recruiting.people > 0 ? (
        <AdviceCard recruiting={recruiting} plan={plan} />
      ) : (
        <Card>
          <EmptyState icon={ChartBarBig} title="Nobody has been recruited yet" action={toCrew}>
            Men and women must each make up 40 to 60&nbsp;% of the crew. As people join, this page says who is still
            needed.
          </EmptyState>
        </Card>
      )}
      <div className="grid items-start gap-5 empty:hidden xl:auto-cols-fr xl:grid-flow-col">
        <NeedsCard recruiting={recruiting} />
        {reserves > 0 && <ReservesCard campaignId={campaignId} mayManage={mayManage} {...composition} />}
      </div>
      {recruiting.people > 0 && <DistributionCards {...composition} />}
    </PageFrame>
  );
}
