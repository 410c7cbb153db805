import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { read, viewer } from "@/app/_components/services/read";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { getFolderState } from "@/lib/services/folders/get-folder-state";
import { listImports } from "@/lib/services/imports/list-imports";
import type { CampaignPageProps } from "../campaign-pages";
import { FolderImport } from "./_components/folder-import";

export default async function FolderPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { empty } = await read(getFolderState, { campaignId });
  const { jobs } = await read(listImports, { campaignId });
  const { version } = await read(getCampaign, { campaignId });
  const isManager = can(await viewer(), "campaign.edit-plan");
  return (
    <PageFrame narrow title="Campaign folder" description="Every input of the evaluation, as plain files.">
      {isManager && <FolderImport {...{ campaignId, jobs, empty }} />}
      <Card
        title="Export"
        actions={
          <ButtonLink
            download
            href={`/api/campaigns/${campaignId}/folder`}
            variant={empty ? "secondary" : "primary"}
            icon={Download}
          >
            Download ZIP
          </ButtonLink>
        }
      >
        <p>
          The folder holds the plan, the Target of Evaluation, the crew by code, the device log and the scores, with
          every exclusion, amendment and justification. It holds no name or contact.
        </p>
        <p className="mt-3">Anyone can recompute the results from it, without a server:</p>
        <pre className="mt-2 rounded-md bg-slate-100 px-3 py-2 font-mono text-[13px]">upperbound evaluate FOLDER</pre>
      </Card>
      {isManager && empty && (
        <Card
          title="Discard"
          actions={
            <FormDialog
              trigger={{ label: "Discard the campaign" }}
              title="Discard this campaign?"
              description="It leaves every list, with its plan. This cannot be undone."
              service="discardCampaign"
              defaultValues={{ campaignId, version }}
              redirectTo="/"
            />
          }
        >
          <p>This campaign has a plan and no records, so it can still be discarded.</p>
        </Card>
      )}
    </PageFrame>
  );
}
