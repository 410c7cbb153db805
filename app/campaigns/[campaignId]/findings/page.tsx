import { ListChecks } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { findingNumber } from "@/lib/report/sections/findings";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { listAnnotations } from "@/lib/services/findings/list-annotations";
import { StaleNotice } from "../_components/stale-notice";
import type { CampaignPageProps } from "../campaign-pages";
import { FindingCard } from "./_components/finding-card";
import { Standing } from "./_components/standing";

export default async function FindingsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { plan } = await read(getCampaign, { campaignId });
  const { evaluation, stale, job } = await read(getEvaluation, { campaignId });
  const { justifications } = await read(listAnnotations, { campaignId });
  const mayJustify = can(await viewer(), "campaign.annotate");
  return (
    <PageFrame
      title="Findings"
      description="The campaign, held against ISO/IEC TS 19795-9 and its profile after every change."
    >
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={evaluation !== null} />}
      {evaluation && (
        <div className={`flex flex-col gap-4 ${stale ? "grayscale" : ""}`}>
          <Standing evaluation={evaluation} />
          {evaluation.findings.map((finding) => (
            <FindingCard
              key={finding.code}
              {...{ campaignId, finding, mayJustify }}
              number={findingNumber(finding, evaluation.findings)}
              timeZone={plan.timeZone}
              hasLog={evaluation.rows.log.read > 0}
              justification={justifications.find(({ code }) => code === finding.code)}
            />
          ))}
          {evaluation.findings.length === 0 && (
            <Card>
              <EmptyState icon={ListChecks} title="No findings">
                The checks run again whenever the plan, the crew, the log or the scores change.
              </EmptyState>
            </Card>
          )}
        </div>
      )}
    </PageFrame>
  );
}
