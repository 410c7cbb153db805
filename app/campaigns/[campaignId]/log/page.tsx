import clsx from "clsx";
import { FileUp, Smartphone } from "lucide-react";
import type { SearchParams } from "nuqs/server";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { plural } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { putBackBlocks } from "@/lib/report/sections/exclusions";
import { zonedTime } from "@/lib/report/zoned-time";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getEvaluation } from "@/lib/services/evaluations/get-evaluation";
import { listAnnotations } from "@/lib/services/findings/list-annotations";
import { listTransactions } from "@/lib/services/log/list-transactions";
import { SectionCard } from "../_components/section-card";
import { StaleNotice } from "../_components/stale-notice";
import type { CampaignPageProps } from "../campaign-pages";
import { ExclusionsTable, ObservationsTable } from "./_components/annotation-tables";
import { loadLogAddress } from "./_components/log-address";
import { LogControls } from "./_components/log-controls";
import { LogFigures } from "./_components/log-figures";
import { ObservationDialog } from "./_components/observation-dialog";
import { TransactionRows } from "./_components/transaction-rows";

export default async function LogPage({
  params,
  searchParams,
}: CampaignPageProps & { searchParams: Promise<SearchParams> }): Promise<ReactNode> {
  const { campaignId } = await params;
  const { q: search, sort, page, ...chosen } = await loadLogAddress(searchParams);
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const { transactions, ...log } = await read(listTransactions, { campaignId, search, sort, page, chosen });
  const { evaluation, stale, job } = await read(getEvaluation, { campaignId });
  const { exclusions, observations } = await read(listAnnotations, { campaignId });
  const actor = await viewer();
  const mayEdit = can(actor, "campaign.annotate");
  const hasFigures = evaluation !== null && evaluation.rows.log.read > 0;
  const timed = <Row extends { at: Date }>(row: Row): Row & { time: string } => ({
    ...row,
    time: zonedTime(row.at.getTime(), timeZone),
  });
  const importLink = can(actor, "campaign.import") && (
    <ButtonLink href={`/campaigns/${campaignId}/imports`} variant="primary" icon={FileUp}>
      Import a log
    </ButtonLink>
  );
  const waitingLink = <ButtonLink href={`/campaigns/${campaignId}/log/waiting`}>Rows without subjects</ButtonLink>;

  return (
    <PageFrame
      title="Device log"
      description={`Every transaction, and whether it counts. Times are in ${timeZone}.`}
      actions={
        <>
          {mayEdit && <ObservationDialog campaignId={campaignId} timeZone={timeZone} />}
          {log.unnamed > 0 && log.waiting === 0 && waitingLink}
          {log.total > 0 && importLink}
        </>
      }
    >
      {job && <StaleNotice campaignId={campaignId} job={job} hasResults={hasFigures} />}
      {log.waiting > 0 && (
        <Alert
          tone="warning"
          title={`${plural(log.waiting, "row is", "rows are")} waiting to be assigned`}
          action={waitingLink}
        >
          No session accounts for them. A unit’s clock may be wrong.
        </Alert>
      )}
      {hasFigures && (
        <div className={clsx(stale && "grayscale")}>
          <LogFigures evaluation={evaluation} />
        </div>
      )}
      <div id="transactions" className="scroll-mt-20">
        {log.total > 0 ? (
          <Card flush title="Transactions">
            <LogControls campaignId={campaignId} log={log} hasActions={mayEdit}>
              <TransactionRows {...{ campaignId, timeZone, transactions, exclusions }} mayExclude={mayEdit} />
            </LogControls>
          </Card>
        ) : (
          <Card>
            <EmptyState
              icon={Smartphone}
              title={log.unnamed > 0 ? "No row has a subject yet" : "No device log yet"}
              action={importLink}
            >
              FRR, failures to enrol and to acquire, and times all come from the devices’ logs. Exports may overlap.
            </EmptyState>
          </Card>
        )}
      </div>
      {exclusions.length > 0 && (
        <div id="exclusions" className="flex scroll-mt-20 flex-col gap-5">
          <Card flush title="Exclusions" description="The report lists each one with its reason">
            <ExclusionsTable rows={exclusions.map(timed)} mayEdit={mayEdit} />
          </Card>
          {evaluation && !stale && (
            <SectionCard section={{ title: "Effect on the rates", blocks: putBackBlocks(evaluation) }} />
          )}
        </div>
      )}
      <div id="observations" className="scroll-mt-20">
        <Card
          flush
          title="Observations"
          description="What no device logs: help given, disengagement, and aids such as a selfie stick"
        >
          <ObservationsTable rows={observations.map(timed)} mayEdit={mayEdit} />
        </Card>
      </div>
    </PageFrame>
  );
}
