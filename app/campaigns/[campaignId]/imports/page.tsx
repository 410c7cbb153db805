import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { FileImporter } from "@/app/_components/upload/file-importer";
import { can } from "@/lib/platform/permissions";
import { listImports } from "@/lib/services/imports/list-imports";
import type { CampaignPageProps } from "../campaign-pages";
import { ImportsTable } from "./_components/imports-table";

export default async function ImportsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { imports, jobs } = await read(listImports, { campaignId });
  const mayImport = can(await viewer(), "campaign.import");
  return (
    <PageFrame
      title="Imports"
      description="A file is taken whole or not at all, and the original is kept under its hash."
    >
      {mayImport && (
        <Card>
          <FileImporter
            campaignId={campaignId}
            kind="scores"
            jobs={jobs}
            noun="score file"
            hint="A CSV with the columns reference_subject, probe_subject and score, a matrix of probes by references, or one of Idiap bob’s layouts."
            next={
              <ButtonLink href={`/campaigns/${campaignId}/results`} size="small">
                See the results
              </ButtonLink>
            }
          />
        </Card>
      )}
      <Card flush>
        <ImportsTable imports={imports} mayWithdraw={mayImport} />
      </Card>
    </PageFrame>
  );
}
