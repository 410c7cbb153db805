import clsx from "clsx";
import { capitalize } from "es-toolkit";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { describeStanding, standingViolations } from "@/lib/report/standing";
import { zonedTime } from "@/lib/report/zoned-time";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { getReportState } from "@/lib/services/reports/get-report-state";
import { FindingsCard } from "../_components/findings-card";
import { StaleNotice } from "../_components/stale-notice";
import { VerdictCards } from "../_components/verdict-card";
import { CAMPAIGN_PAGES, type CampaignPageProps } from "../campaign-pages";
import { nextStep, reportStep } from "./_components/next-step";
import { type NextStep, preparations } from "./_components/preparation";
import { hrefOf, PreparationCard } from "./_components/preparation-card";
import { ProgressCard } from "./_components/progress-card";
import { readGroundwork } from "./_components/read-groundwork";

export default async function OverviewPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { plan, piloted, frozenAt } = await read(getCampaign, { campaignId });
  const { evaluation, stale, job } = await read(getEvaluation, { campaignId });
  const report = await read(getReportState, { campaignId });
  const violations = standingViolations(evaluation?.findings ?? []);
  const steps =
    evaluation && !frozenAt ? preparations({ plan, evaluation, ...(await readGroundwork(campaignId)) }) : [];
  const stage = frozenAt
    ? `plan frozen on ${zonedTime(frozenAt.getTime(), plan.timeZone).split(" ")[0]}`
    : piloted
      ? "in its pilot"
      : "being planned";
  return (
    <PageFrame title="Overview" description={`${capitalize(plan.modality)} · ${plan.profile.name} · ${stage}`}>
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={evaluation !== null} />}
      {evaluation && (
        <div className={clsx("@container", stale && "grayscale")}>
          <div className="grid gap-5 @4xl:grid-cols-2">
            <NextStepCard
              campaignId={campaignId}
              step={
                reportStep(report) ??
                nextStep({ plan, piloted, frozen: frozenAt !== null, evaluation, preparations: steps })
              }
            />
            {steps.length > 0 && <PreparationCard campaignId={campaignId} steps={steps} />}
            {evaluation.far.trials + evaluation.frr.trials > 0 && (
              <VerdictCards campaignId={campaignId} evaluation={evaluation} />
            )}
            {(frozenAt || evaluation.progress.recruited > 0) && <ProgressCard evaluation={evaluation} />}
            <FindingsCard
              campaignId={campaignId}
              title={describeStanding(violations.length)}
              findings={violations}
              others={evaluation.findings.length - violations.length}
            />
          </div>
        </div>
      )}
    </PageFrame>
  );
}

function NextStepCard({ campaignId, step: { title, why, page } }: { campaignId: string; step: NextStep }): ReactNode {
  const target = CAMPAIGN_PAGES.find(({ href }) => href === page.split("#")[0]);
  return (
    <section
      aria-label="Next step"
      className="col-span-full flex flex-wrap items-center gap-x-6 gap-y-3 rounded-xl border border-blue-200 bg-accent-soft p-5"
    >
      <div className="min-w-0 flex-1 basis-80 wrap-anywhere">
        <p className="text-[13px] font-medium text-accent">Next step</p>
        <h2 className="mt-0.5 text-lg font-semibold tracking-tight">{title}</h2>
        <p className="mt-1 text-slate-700">{why}</p>
      </div>
      <ButtonLink href={hrefOf(campaignId, page)} variant="primary" icon={ArrowRight}>
        Open {target?.label ?? "Lab settings"}
      </ButtonLink>
    </section>
  );
}
