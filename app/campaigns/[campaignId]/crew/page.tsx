import { Contact, FileUp, Plus, UsersRound } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { attributesNeeded } from "@/lib/protocol/composition";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listCrew } from "@/lib/services/crew/list-crew";
import type { CampaignPageProps } from "../campaign-pages";
import { crewTable } from "./_components/crew-columns";
import { CrewSummary } from "./_components/crew-summary";
import { CrewTable } from "./_components/crew-table";

export default async function CrewPage({ params, searchParams }: CampaignPageProps & SearchProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { role } = await viewer();
  const { plan } = await read(getCampaign, { campaignId });
  const { crew } = await read(listCrew, { campaignId });
  const mayManage = can({ role }, "campaign.manage-crew");
  const [attributes, named] = [attributesNeeded(plan), crew.some(({ person, erased }) => person || erased)];
  const rows = serveRows(crewTable(campaignId, attributes, named), crew, await searchParams);
  const base = `/campaigns/${campaignId}/crew`;
  const actions = mayManage && (
    <>
      <ButtonLink href={`${base}/import`} icon={FileUp}>
        Import a file
      </ButtonLink>
      <ButtonLink href={`${base}/pool`} icon={Contact}>
        Add from the pool
      </ButtonLink>
      <ButtonLink href={`${base}/add`} icon={Plus} variant="primary">
        Add a person
      </ButtonLink>
    </>
  );

  return (
    <PageFrame
      title="Crew"
      description="The people who are tested, under the codes that the log and the scores use."
      actions={crew.length > 0 && actions}
    >
      {crew.length > 0 ? (
        <>
          <CrewSummary campaignId={campaignId} crew={crew} planned={plan.people} />
          <Card flush>
            <CrewTable {...{ campaignId, named, attributes, role }} crew={rows} />
          </Card>
        </>
      ) : (
        <Card>
          <EmptyState icon={UsersRound} title="Nobody on the roster yet" action={actions}>
            {mayManage ? "Add" : "A lab manager adds"} people one by one, from the lab’s pool, or from a spreadsheet.
          </EmptyState>
        </Card>
      )}
    </PageFrame>
  );
}
