import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import type { CampaignPageProps } from "../../campaign-pages";
import { DetCard } from "../_components/comparison-cards";
import { ResultsTabs } from "../_components/results-tabs";

export default async function CurvesPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { evaluation } = await read(getEvaluation, { campaignId });
  return (
    <PageFrame title="Curves">
      <ResultsTabs campaignId={campaignId} current="Curves" />
      {evaluation && <DetCard evaluation={evaluation} />}
    </PageFrame>
  );
}
