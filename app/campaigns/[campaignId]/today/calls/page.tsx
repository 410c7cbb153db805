import { Phone } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatCount } from "@/lib/formats/numbers";
import { type CallRow, listCalls } from "@/lib/services/visits/list-calls";
import { dateInWords } from "../../calendar/_components/labels";
import type { CampaignPageProps } from "../../campaign-pages";
import { callsTable } from "../_components/call-columns";
import { CallsTable } from "../_components/calls-table";
import { DeskTabs } from "../_components/desk-tabs";

export default async function CallsPage({ params, searchParams }: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { timeZone, openDay, rows } = await read(listCalls, { campaignId });
  const count = (why: CallRow["reason"]): string => formatCount(rows.filter(({ reason }) => reason === why).length);
  return (
    <PageFrame title="Call list" description={`Whom to ring or write to today. Times are in ${timeZone}.`}>
      <DeskTabs campaignId={campaignId} current="Call list" />
      {rows.length > 0 ? (
        <>
          <Card>
            <StatTiles
              stats={[
                { label: "No-shows", value: count("no-show"), detail: "Without a new booking" },
                { label: "Reminders", value: count("reminder"), detail: `Coming by ${dateInWords(openDay)}` },
                { label: "Nothing booked", value: count("unbooked"), detail: "With visits still due" },
              ]}
            />
          </Card>
          <Card flush>
            <CallsTable
              campaignId={campaignId}
              timeZone={timeZone}
              rows={serveRows(callsTable(campaignId, timeZone), rows, await searchParams)}
            />
          </Card>
        </>
      ) : (
        <Card>
          <EmptyState icon={Phone} title="Nobody to call">
            No-shows, people with nothing booked and the next open day’s visitors appear here by themselves.
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}
