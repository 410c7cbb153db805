import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { StaleNotice } from "../../_components/stale-notice";
import type { CampaignPageProps } from "../../campaign-pages";
import { NoResults } from "../_components/no-results";
import { ResultsTabs } from "../_components/results-tabs";
import { type Asked, CurvesView } from "./_components/curves-view";

type CurvesPageProps = CampaignPageProps & { searchParams: Promise<Partial<Record<keyof Asked, string | string[]>>> };

export default async function CurvesPage({ params, searchParams }: CurvesPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { threshold = "", targets = "" } = await searchParams;
  const { plan } = await read(getCampaign, { campaignId });
  const { evaluation, job } = await read(getEvaluation, { campaignId });
  const hasResults = evaluation !== null && evaluation.rows.scores.read + evaluation.rows.log.read > 0;

  return (
    <PageFrame title="Curves" description="What every other threshold would give, and how long a transaction takes">
      <ResultsTabs campaignId={campaignId} current="Curves" />
      {/* Old curves are not shown, because they would be drawn with the present plan's threshold. */}
      {job ? (
        <StaleNotice campaignId={campaignId} job={job} hasResults={false} />
      ) : hasResults ? (
        <CurvesView
          {...{ campaignId, plan, evaluation }}
          asked={{ threshold: `${threshold}`, targets: `${targets}` }}
        />
      ) : (
        <NoResults campaignId={campaignId} what="The curves" />
      )}
    </PageFrame>
  );
}
