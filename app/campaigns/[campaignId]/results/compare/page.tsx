import { Columns2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Choice } from "@/app/_components/form/field";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import type { Evaluated } from "@/lib/protocol/compare";
import { zonedTime } from "@/lib/report/zoned-time";
import { type CampaignSummary, listCampaigns } from "@/lib/services/campaigns/list-campaigns";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { StaleNotice } from "../../_components/stale-notice";
import type { CampaignPageProps } from "../../campaign-pages";
import { ResultsTabs } from "../_components/results-tabs";
import { ComparisonView } from "./_components/comparison-view";
import { OtherCampaign } from "./_components/other-campaign";

type ComparePageProps = CampaignPageProps & { searchParams: Promise<{ with?: string }> };

function choiceOf({ id, plan, createdAt }: CampaignSummary): Choice {
  return { value: id, label: `${plan.name} (begun ${zonedTime(createdAt.getTime(), plan.timeZone).slice(0, -3)})` };
}

export default async function ComparePage({ params, searchParams }: ComparePageProps): Promise<ReactNode> {
  const [{ campaignId }, { with: wanted }] = await Promise.all([params, searchParams]);
  const campaigns = await read(listCampaigns, {});
  const others = campaigns.filter(({ id }) => id !== campaignId);
  const other = others.find(({ id }) => id === wanted);
  const ids = other ? [campaignId, other.id] : [campaignId];
  const views = await Promise.all(ids.map((id) => read(getEvaluation, { campaignId: id })));
  const [first, second] = views.flatMap(({ evaluation, stale }, at): Evaluated | [] =>
    evaluation && !stale ? { evaluation, plan: campaigns.find(({ id }) => id === ids[at])!.plan } : [],
  );

  return (
    <PageFrame title="Compare" description="This campaign beside another, such as a test of other firmware.">
      <ResultsTabs campaignId={campaignId} current="Compare" />
      {others.length > 0 && <OtherCampaign choices={others.map(choiceOf)} chosen={other?.id} />}
      {wanted && !other && <Alert title="That campaign is not among those that you can see." />}
      {other &&
        views.map(({ job }, at) => job && <StaleNotice key={at} campaignId={ids[at]!} job={job} hasResults={false} />)}
      {first && second && <ComparisonView first={first} second={second} />}
      {!other && (
        <Card>
          <EmptyState icon={Columns2} title={others.length > 0 ? "Choose a campaign" : "No other campaign"}>
            {others.length > 0
              ? "Its rates, bounds, DET curve and plan will stand beside this one’s."
              : "Once you are a member of a second campaign, the two can be set side by side here."}
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}
