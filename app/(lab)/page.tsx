import { FlaskConical, FolderUp, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { Tabs } from "@/app/_components/ui/tabs";
import { can } from "@/lib/platform/permissions";
import { listCampaigns } from "@/lib/services/campaigns/list-campaigns";
import { CampaignsTable } from "./_components/campaigns-table";
import { DemoButton } from "./_components/demo-button";

const TABS = [
  { label: "In hand", path: "" },
  { label: "Archive", path: "?archive" },
];

export default async function CampaignsPage({
  searchParams,
}: {
  searchParams: Promise<{ archive?: string }>;
}): Promise<ReactNode> {
  const campaigns = await read(listCampaigns, {});
  const hasArchive = campaigns.some(({ archived }) => archived);
  const inArchive = hasArchive && (await searchParams).archive !== undefined;
  const shown = campaigns.filter(({ archived }) => archived === inArchive);
  const create = can(await viewer(), "lab.create-campaign") && (
    <>
      {!campaigns.some(({ synthetic }) => synthetic) && <DemoButton />}
      <ButtonLink href="/campaigns/import" icon={FolderUp}>
        Import a campaign
      </ButtonLink>
      <ButtonLink href="/campaigns/new" variant="primary" icon={Plus}>
        New campaign
      </ButtonLink>
    </>
  );
  return (
    <PageFrame
      title="Campaigns"
      description="A campaign tests one device against its claims."
      actions={shown.length > 0 && create}
    >
      {hasArchive && (
        <Tabs label="Lists of campaigns" base="/" tabs={TABS} current={inArchive ? "Archive" : "In hand"} />
      )}
      <Card flush>
        {shown.length > 0 ? (
          <CampaignsTable campaigns={shown} />
        ) : (
          <EmptyState
            icon={FlaskConical}
            title={hasArchive ? "No campaigns in hand" : "No campaigns yet"}
            action={create}
          >
            {create
              ? "Start with the matcher’s threshold and the error rates that the vendor claims."
              : "A campaign appears here once a lab manager adds you to it."}
          </EmptyState>
        )}
      </Card>
    </PageFrame>
  );
}
