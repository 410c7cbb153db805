import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { CampaignImporter } from "./_components/campaign-importer";

export default async function ImportCampaignPage(): Promise<ReactNode> {
  await viewer("lab.create-campaign");
  return (
    <PageFrame
      narrow
      title="Import a campaign"
      description="From a campaign folder, exported by Upperbound or put together by hand."
    >
      <Card>
        <CampaignImporter />
      </Card>
    </PageFrame>
  );
}
