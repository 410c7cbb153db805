import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { FileImporter } from "@/app/_components/upload/file-importer";
import { TemplateLink } from "@/app/_components/upload/template-link";
import { listImports } from "@/lib/services/imports/list-imports";
import type { CampaignPageProps } from "../../campaign-pages";

const COLUMNS: [string, string][] = [
  ["Always", "subject, age, gender"],
  ["Kept apart, and left out of the stored copy", "name, email, phone"],
  ["Details", "ethnicity, skin_tone, eye_colour, language, accent, instances"],
  ["Consent", "consent_form, consent_date, share_with_vendor"],
  ["Yes or no", "briefed, familiar, trained"],
  ["Active, reserve, dropped-out or withdrawn", "status"],
];

export default async function ImportCrewPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  await viewer("campaign.manage-crew");
  const { jobs } = await read(listImports, { campaignId });
  return (
    <PageFrame
      title="Import a crew file"
      description="It is previewed, and then taken whole or not at all. A code already on the roster is updated from the cells that are filled in."
      narrow
    >
      <Card>
        <FileImporter
          campaignId={campaignId}
          kind="crew"
          jobs={jobs}
          noun="crew file"
          hint="A table with one person a row. Columns with other names can be mapped."
          next={
            <ButtonLink href={`/campaigns/${campaignId}/crew`} size="small">
              See the crew
            </ButtonLink>
          }
        />
      </Card>
      <Card title="Columns" description="In any order. Others are ignored." actions={<TemplateLink kind="crew" />}>
        <DefinitionList items={COLUMNS} />
      </Card>
    </PageFrame>
  );
}
