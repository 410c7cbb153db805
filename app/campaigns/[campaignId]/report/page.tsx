import { PenLine } from "lucide-react";
import type { ReactNode } from "react";
import { ReportView } from "@/app/_components/report/report-view";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { buildReport } from "@/lib/report/build-report";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { listMembers } from "@/lib/services/members/list-members";
import { getReport } from "@/lib/services/reports/get-report";
import { StaleNotice } from "../_components/stale-notice";
import type { CampaignPageProps } from "../campaign-pages";
import { AnnexCard } from "./_components/annex-card";
import { Conclusions } from "./_components/conclusions";
import { DraftHeading } from "./_components/downloads";
import { IssuedCard } from "./_components/issued-card";
import { MissingCard } from "./_components/missing-card";
import { ReviewActions } from "./_components/review-actions";
import { standingOf } from "./_components/standing";
import { StandingCard } from "./_components/standing-card";
import { ThreadCard } from "./_components/thread-card";

export default async function ReportPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const actor = await viewer();
  const { plan } = await read(getCampaign, { campaignId });
  const { job } = await read(getEvaluation, { campaignId });
  const review = await read(getReport, { campaignId });
  const members = await read(listMembers, { campaignId });
  const { report, issued, missing, submissions } = review;
  const standing = standingOf(
    review,
    actor,
    members.filter(({ role, active }) => role === "certifier" && active),
  );
  const last = submissions.at(-1);
  const submitted = last?.state === "in-review" || last?.state === "approved" ? last : undefined;

  return (
    <PageFrame
      title="Report"
      description="One person writes it and another approves it. Approval issues exactly what was reviewed."
      actions={
        can(actor, "campaign.write-report") && (
          <ButtonLink href={`/campaigns/${campaignId}/report/narrative`} icon={PenLine}>
            Write the narrative
          </ButtonLink>
        )
      }
    >
      <StandingCard
        campaignId={campaignId}
        standing={standing}
        job={review.job}
        conclusions={report && <Conclusions evaluation={report.evaluation} />}
      >
        <ReviewActions campaignId={campaignId} review={review} actor={actor} />
      </StandingCard>
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={false} />}
      {issued.length > 0 && <IssuedCard campaignId={campaignId} issued={issued} />}
      <div className="@container">
        <div className="grid items-start gap-5 @4xl:auto-cols-fr @4xl:grid-flow-col">
          {report && !report.issue && last?.state !== "approved" && (
            <MissingCard campaignId={campaignId} missing={missing} linked={can(actor, "campaign.write-report")} />
          )}
          <ThreadCard campaignId={campaignId} timeZone={plan.timeZone} review={review} actor={actor} />
        </div>
      </div>
      {can(actor, "campaign.write-report") && (
        <AnnexCard campaignId={campaignId} inReview={last?.state === "in-review"} />
      )}
      {report && (
        <>
          <DraftHeading campaignId={campaignId} issue={report.issue} submission={submitted} />
          <ReportView report={buildReport(report)} />
          <a href="#state" className="link mx-auto">
            Back to the top
            {last?.state === "in-review" && can(actor, "campaign.approve-report") && ", to approve or return it"}
          </a>
        </>
      )}
    </PageFrame>
  );
}
