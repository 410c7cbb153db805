import { capitalize } from "es-toolkit";
import { Download, FileText } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { LocalTime } from "@/app/_components/ui/local-time";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listAmendments } from "@/lib/services/campaigns/list-amendments";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { listAnnotations } from "@/lib/services/findings/list-annotations";
import { StaleNotice } from "../_components/stale-notice";
import type { CampaignPageProps } from "../campaign-pages";
import { EvaluationView } from "./_components/evaluation-view";
import { NoResults } from "./_components/no-results";
import { ResultsTabs } from "./_components/results-tabs";

function dated<Row extends { at: Date }>(row: Row): Omit<Row, "at"> & { at: string } {
  return { ...row, at: row.at.toISOString() };
}

export default async function ResultsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const actor = await viewer();
  const { plan } = await read(getCampaign, { campaignId });
  const { evaluation, evaluatedAt, stale, job } = await read(getEvaluation, { campaignId });
  const { exclusions } = await read(listAnnotations, { campaignId });
  const amendments = await read(listAmendments, { campaignId });
  const hasResults = evaluation !== null && evaluation.rows.scores.read + evaluation.rows.log.read > 0;
  const fresh = hasResults && !stale;

  return (
    <PageFrame
      title="Results"
      description={
        <>
          {capitalize(plan.modality)} · {plan.scoreDirection} threshold {plan.threshold} · {plan.profile.name}
          {plan.offlineOnly && " · offline scores alone"}
          {fresh && evaluatedAt && (
            <>
              {" · "}evaluated <LocalTime at={evaluatedAt} />
            </>
          )}
        </>
      }
      actions={
        fresh &&
        can(actor, "campaign.export-report") && (
          <>
            <ButtonLink href={`/api/campaigns/${campaignId}/report`} download icon={Download}>
              Download draft PDF
            </ButtonLink>
            <ButtonLink href={`/campaigns/${campaignId}/report`} variant="primary" icon={FileText}>
              Open the report
            </ButtonLink>
          </>
        )
      }
    >
      <ResultsTabs campaignId={campaignId} current="Verdicts" />
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={hasResults} />}
      {hasResults && (
        <div className={stale ? "grayscale" : undefined}>
          <EvaluationView
            {...{ campaignId, plan, evaluation }}
            exclusions={exclusions.map(dated)}
            amendments={amendments.map(dated)}
          />
        </div>
      )}
      {!hasResults && !stale && <NoResults campaignId={campaignId} what="The verdicts on FAR and FRR" />}
    </PageFrame>
  );
}
