import { NotebookPen } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listDeviceUnits } from "@/lib/services/devices/list-device-units";
import { listIncidents } from "@/lib/services/visits/list-incidents";
import type { CampaignPageProps } from "../../campaign-pages";
import { DeskTabs } from "../_components/desk-tabs";
import { IncidentDialog } from "../_components/incident-dialog";
import { IncidentsTable } from "../_components/incidents-table";
import { sortableTime } from "../_components/wording";

export default async function IncidentsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { timeZone } = (await read(getCampaign, { campaignId })).plan;
  const incidents = await read(listIncidents, { campaignId });
  const serials = (await read(listDeviceUnits, { campaignId })).map(({ serial }) => serial);
  const mayEdit = can(await viewer(), "campaign.annotate");
  const rows = incidents.map((incident) => ({ ...incident, time: sortableTime(incident.at, timeZone) }));
  return (
    <PageFrame
      title="Incidents"
      description={`What happened to a person, a unit or the lab. Times are in ${timeZone}.`}
      actions={mayEdit && <IncidentDialog {...{ campaignId, timeZone, serials }} />}
    >
      <DeskTabs campaignId={campaignId} current="Incidents" />
      <Card flush>
        {rows.length > 0 ? (
          <IncidentsTable {...{ campaignId, rows, mayEdit }} />
        ) : (
          <EmptyState icon={NotebookPen} title="No incident has been recorded">
            Record a cut finger, a cleaned sensor or a power cut when it happens. It may explain a result later.
          </EmptyState>
        )}
      </Card>
    </PageFrame>
  );
}
