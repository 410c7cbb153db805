import clsx from "clsx";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { groupRows } from "@/lib/protocol/breakdown/group-rows";
import { GROUP_RATES } from "@/lib/protocol/breakdown/types";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { StaleNotice } from "../../_components/stale-notice";
import type { CampaignPageProps } from "../../campaign-pages";
import { NoResults } from "../_components/no-results";
import { ResultsTabs } from "../_components/results-tabs";
import { DownloadGroups } from "./_components/download-groups";
import { GroupsView } from "./_components/groups-view";

type Props = CampaignPageProps & { searchParams: Promise<{ rate?: string }> };

export default async function GroupsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { campaignId } = await params;
  const asked = (await searchParams).rate;
  const { evaluation, stale, job } = await read(getEvaluation, { campaignId });
  const measured = GROUP_RATES.filter((name) => evaluation?.[name].trials);
  const hasResults = evaluation !== null && measured.length > 0;
  const rows = hasResults && !stale ? groupRows(evaluation.breakdowns) : [];

  return (
    <PageFrame
      title="Who and when"
      description="Errors by group, by visit and by person."
      actions={rows.length > 0 && <DownloadGroups rows={rows} />}
    >
      <ResultsTabs campaignId={campaignId} current="Who and when" />
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={hasResults} />}
      {hasResults && (
        <div className={clsx("@container flex flex-col gap-5", stale && "grayscale")}>
          <GroupsView
            {...{ campaignId, evaluation, measured }}
            name={measured.find((name) => name === asked) ?? measured[0]!}
          />
        </div>
      )}
      {!hasResults && !stale && <NoResults campaignId={campaignId} what="The errors of each group" />}
    </PageFrame>
  );
}
