import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { FileImporter } from "@/app/_components/upload/file-importer";
import { can } from "@/lib/platform/permissions";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listImports } from "@/lib/services/imports/list-imports";
import type { CampaignPageProps } from "../campaign-pages";
import { ImportsTable } from "./_components/imports-table";

export default async function ImportsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { imports, jobs } = await read(listImports, { campaignId });
  const mayImport = can(await viewer(), "campaign.import");
  const { piloted, frozenAt } = await read(getCampaign, { campaignId });
  const linkTo = (page: string, label: string): ReactNode => (
    <ButtonLink href={`/campaigns/${campaignId}/${page}`} size="small">
      {label}
    </ButtonLink>
  );
  return (
    <PageFrame
      title="Imports"
      description="A file is taken whole or not at all. Logs and scores are kept as they came, under their hash."
    >
      {mayImport && !frozenAt && (
        <Alert title={piloted ? "The campaign is in its pilot." : "The first import freezes the plan."}>
          {piloted
            ? "What is logged or scored before collection begins is kept, and does not count."
            : "After that, a change of threshold, claim or device is an amendment. To try things out first, start a pilot on the Plan page."}
        </Alert>
      )}
      {mayImport && (
        // A list of bad rows needs the whole width.
        <div className="grid gap-5 xl:grid-cols-2 xl:has-[table]:grid-cols-1">
          <Card title="Device log" description="Exports may overlap: each attempt counts once">
            <FileImporter
              {...{ campaignId, jobs }}
              kind="log"
              noun="device log"
              hint="A CSV with a row for each attempt, and at least the columns timestamp, subject, kind and outcome."
              next={linkTo("log", "See the log")}
            />
          </Card>
          <Card title="Offline scores" description="The cross-comparison that the vendor’s SDK computed">
            <FileImporter
              {...{ campaignId, jobs }}
              kind="scores"
              noun="score file"
              hint="A CSV with the columns reference_subject, probe_subject and score, a matrix of probes by references, or one of Idiap bob’s layouts."
              next={linkTo("results", "See the results")}
            />
          </Card>
        </div>
      )}
      <Card flush>
        <ImportsTable imports={imports} mayWithdraw={mayImport} />
      </Card>
    </PageFrame>
  );
}
