import { ArrowLeft, Smartphone } from "lucide-react";
import { createLoader, parseAsInteger, type SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { plural } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listWaitingRows } from "@/lib/services/log/list-waiting-rows";
import type { CampaignPageProps } from "../../campaign-pages";
import { DecisionsTable } from "./_components/decisions-table";
import { StretchCard } from "./_components/stretch-card";
import { StretchPager } from "./_components/stretch-pager";
import { UnitClocks } from "./_components/unit-clocks";

const loadAddress = createLoader({ page: parseAsInteger.withDefault(1) });

export default async function WaitingPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const { waiting, units, offsets, decisions, stretches, page, pages } = await read(listWaitingRows, {
    campaignId,
    ...(await loadAddress(searchParams)),
  });
  const setting = { campaignId, timeZone, mayEdit: can(await viewer(), "campaign.annotate") };

  return (
    <PageFrame
      title="Rows without subjects"
      description={`Each takes its subject from the session that held its unit at the time. Times are in ${timeZone}.`}
      actions={
        <ButtonLink href={`/campaigns/${campaignId}/log`} icon={ArrowLeft}>
          Device log
        </ButtonLink>
      }
    >
      {units.length === 0 ? (
        <Card>
          <EmptyState icon={Smartphone} title="No log lacks its subjects">
            Import a log that names nobody, such as Android’s logcat, and this page shows where its rows went.
          </EmptyState>
        </Card>
      ) : waiting > 0 ? (
        <Alert tone="warning" title={`${plural(waiting, "row is", "rows are")} waiting to be assigned`}>
          Check each unit’s clock first. While rows wait, a claim must survive the worst that they could be.
        </Alert>
      ) : (
        <Alert tone="good" title="No row is waiting" />
      )}
      {units.length > 0 && (
        <Card flush title="Units and their clocks" description="An offset moves only the rows without subjects">
          <UnitClocks {...setting} units={units} offsets={offsets} />
        </Card>
      )}
      {stretches.map((stretch) => (
        <StretchCard
          key={`${stretch.device} ${stretch.rows[0]!.time} ${stretch.rows[0]!.row.line}`}
          {...setting}
          stretch={stretch}
        />
      ))}
      <StretchPager page={page} pages={pages} />
      {decisions.length > 0 && (
        <Card flush title="Decided by hand" description="A decision bears only on rows that would otherwise wait">
          <DecisionsTable {...setting} decisions={decisions} />
        </Card>
      )}
    </PageFrame>
  );
}
