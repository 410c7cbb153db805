import { countBy } from "es-toolkit";
import { Printer, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { Link } from "@/app/_components/ui/link";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatCount, plural } from "@/lib/formats/numbers";
import { can } from "@/lib/platform/permissions";
import { listVisits } from "@/lib/services/visits/list-visits";
import type { CampaignPageProps } from "../campaign-pages";
import { slipHref } from "../today/_components/links";
import { cellsOf, standingOf, STANDINGS } from "./_components/standing";
import { visitsTable } from "./_components/visit-columns";
import { VisitsGrid } from "./_components/visits-grid";

export default async function VisitsPage({
  params,
  searchParams,
}: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { timeZone, rows } = await read(listVisits, { campaignId });
  const mayBook = can(await viewer(), "campaign.book");
  const cells = rows.flatMap(cellsOf);
  const most = Math.max(0, ...rows.map(({ visits }) => visits.length));
  const context = { campaignId, timeZone, mayBook, most, enrols: rows.some((row) => row.enrolment) };
  const standings = countBy(rows, standingOf);
  const stats = STANDINGS.map((standing) => {
    const count = standings[standing] ?? 0;
    const show = (
      <Link href={`?${new URLSearchParams({ "visits.standing": standing })}`} className="link">
        Show them<span className="sr-only">: {standing}</span>
      </Link>
    );
    return { label: standing, value: plural(count, "person", "people"), detail: count > 0 && show };
  });

  return (
    <PageFrame
      title="Visits"
      description="The active crew by their visits, from sessions and device logs together."
      actions={
        mayBook &&
        cells.some(({ state }) => state === "booked") && (
          <ButtonLink href={slipHref(campaignId)} icon={Printer}>
            Everyone’s slips
          </ButtonLink>
        )
      }
    >
      {rows.length > 0 ? (
        <>
          <Card>
            <h2 className="mb-4 border-b pb-4 text-xl font-semibold tracking-tight">
              {formatCount(cells.filter(({ state }) => state === "done").length)} of {plural(cells.length, "visit")}{" "}
              done
            </h2>
            <StatTiles stats={stats} />
          </Card>
          <Card flush>
            <VisitsGrid context={context} rows={serveRows(visitsTable(context), rows, await searchParams)} />
          </Card>
        </>
      ) : (
        <Card>
          <EmptyState
            icon={UsersRound}
            title="The crew has no active member"
            action={
              <ButtonLink href={`/campaigns/${campaignId}/crew`} variant="primary">
                Open the crew
              </ButtonLink>
            }
          >
            Recruit people first. Each then gets a row here, with a cell for every visit.
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}
