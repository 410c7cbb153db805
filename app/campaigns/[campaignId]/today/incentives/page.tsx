import { HandCoins } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { Link } from "@/app/_components/ui/link";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { plural } from "@/lib/formats/numbers";
import { listIncentives } from "@/lib/services/visits/list-incentives";
import type { CampaignPageProps } from "../../campaign-pages";
import { DeskTabs } from "../_components/desk-tabs";
import { incentivesTable } from "../_components/incentive-columns";
import { IncentivesTable, PaidDaysTable } from "../_components/incentives-table";
import { formatMoney } from "../_components/wording";

export default async function IncentivesPage({
  params,
  searchParams,
}: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { timeZone, today, rows, totals, days, usual } = await read(listIncentives, { campaignId });
  const unpaid = rows.filter(({ payment }) => !payment);
  const paidToday = days.find(({ date }) => date === today);
  const owed = (
    <Link href="?incentives.state=Unpaid" className="link">
      Owed to {plural(new Set(unpaid.map(({ subject }) => subject)).size, "person", "people")}
    </Link>
  );

  return (
    <PageFrame title="Incentives" description={`What was paid for each session. Times are in ${timeZone}.`}>
      <DeskTabs campaignId={campaignId} current="Incentives" />
      {rows.length > 0 ? (
        <>
          <Card>
            <StatTiles
              stats={[
                { label: "Unpaid", value: plural(unpaid.length, "session"), detail: unpaid.length > 0 && owed },
                {
                  label: "Paid today",
                  value: formatMoney(...(paidToday?.totals ?? [])) || "Nothing",
                  detail: plural(paidToday?.payments ?? 0, "payment"),
                },
                {
                  label: "Paid in this campaign",
                  value: formatMoney(...totals) || "Nothing",
                  detail: plural(rows.length - unpaid.length, "payment"),
                },
              ]}
            />
          </Card>
          <Card flush>
            <IncentivesTable
              {...{ campaignId, timeZone, usual }}
              rows={serveRows(incentivesTable(campaignId, timeZone), rows.toReversed(), await searchParams)}
            />
          </Card>
          {days.length > 0 && (
            <Card flush title="Paid by day" description="By the day of payment, to check against the till">
              <PaidDaysTable days={days} />
            </Card>
          )}
        </>
      ) : (
        <Card>
          <EmptyState icon={HandCoins} title="Nobody has come yet">
            Check a person in, and their session appears here to be paid.
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}
