import clsx from "clsx";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { VENDOR_FINDING } from "@/lib/protocol/third-party/stages";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { listAnnotations } from "@/lib/services/findings/list-annotations";
import { listImports } from "@/lib/services/imports/list-imports";
import { StaleNotice } from "../../_components/stale-notice";
import type { CampaignPageProps } from "../../campaign-pages";
import { ResultsTabs } from "../_components/results-tabs";
import { AttestationCard } from "./_components/attestation-card";
import { OnlineOfflineCards } from "./_components/online-offline-cards";
import { StageCards } from "./_components/stage-cards";
import { VendorCard } from "./_components/vendor-card";

export default async function ChecksPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const actor = await viewer();
  const { plan } = await read(getCampaign, { campaignId });
  const { evaluation, stale, job } = await read(getEvaluation, { campaignId });
  const { imports } = await read(listImports, { campaignId });
  const { justifications } = await read(listAnnotations, { campaignId });

  return (
    <PageFrame
      title="Third-party checks"
      description="What the vendor supplied or stated, held against the lab’s own test."
    >
      <ResultsTabs campaignId={campaignId} current="Third-party checks" />
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={evaluation !== null} />}
      {evaluation && (
        <div className={clsx("flex flex-col gap-5", stale && "grayscale")}>
          <StageCards evaluation={evaluation} />
          {evaluation.twoStage && (evaluation.twoStage.vendor || evaluation.twoStage.outcome !== "crew-alone") && (
            <VendorCard
              campaignId={campaignId}
              timeZone={plan.timeZone}
              files={imports.filter(({ kind, withdrawnAt }) => kind === "vendor" && !withdrawnAt)}
              relevance={justifications.find(({ code }) => code === VENDOR_FINDING)}
              mayImport={can(actor, "campaign.import")}
              mayRecord={can(actor, "campaign.annotate")}
            />
          )}
          <OnlineOfflineCards {...{ campaignId, plan, evaluation }} />
          <AttestationCard campaignId={campaignId} attestations={evaluation.selfAttestation} />
        </div>
      )}
    </PageFrame>
  );
}
