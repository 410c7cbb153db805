import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { FileImporter } from "@/app/_components/upload/file-importer";
import { TemplateLink } from "@/app/_components/upload/template-link";
import { can } from "@/lib/platform/permissions";
import { isLowClaim, LEAST_SUBJECTS } from "@/lib/protocol/third-party/stages";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listImports } from "@/lib/services/imports/list-imports";
import { listMappings } from "@/lib/services/imports/list-mappings";
import type { CampaignPageProps } from "../campaign-pages";
import { HarnessLists } from "./_components/harness-lists";
import { ImportsTable } from "./_components/imports-table";
import { MappingsTable } from "./_components/mappings-table";

export default async function ImportsPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { imports, jobs } = await read(listImports, { campaignId });
  const mayImport = can(await viewer(), "campaign.import");
  const { plan, piloted, frozenAt } = await read(getCampaign, { campaignId });
  const mappings = mayImport ? await read(listMappings, {}) : [];
  const linkTo = (page: string, label: string): ReactNode => (
    <ButtonLink href={`/campaigns/${campaignId}/${page}`} size="small">
      {label}
    </ButtonLink>
  );
  return (
    <PageFrame
      title="Imports"
      description="Each file is previewed, and then taken whole or not at all. Logs and scores are kept as they came, under their hash."
    >
      {mayImport && !frozenAt && (
        <Alert title={piloted ? "The campaign is in its pilot." : "The first import freezes the plan."}>
          {piloted
            ? "What is logged or scored before collection begins is kept, and does not count."
            : "After that, a change of threshold, claim or device is an amendment. To try things out first, start a pilot on the Plan page."}
        </Alert>
      )}
      {mayImport && (
        // A preview or a list of bad rows needs the whole width.
        <div className="grid gap-5 xl:grid-cols-2 xl:has-[table,[data-wide]]:grid-cols-1">
          <Card
            title="Device log"
            description="Exports may overlap: each attempt counts once"
            actions={<TemplateLink kind="log" />}
          >
            <FileImporter
              {...{ campaignId, jobs }}
              kind="log"
              noun="device log"
              hint="A table with a row for each attempt: its time, subject, kind and outcome. Columns with other names can be mapped."
              next={linkTo("log", "See the log")}
            />
          </Card>
          <Card
            title="Offline scores"
            description="The cross-comparison that the vendor’s SDK computed"
            actions={<TemplateLink kind="scores" />}
          >
            <FileImporter
              {...{ campaignId, jobs }}
              kind="scores"
              noun="score file"
              hint="A table of references, probes and scores, a matrix, a bob or NIST file, or a bare list. Any other layout can be mapped."
              next={linkTo("results", "See the results")}
            />
          </Card>
          {isLowClaim(plan.claims.far) && (
            <Card
              title="The vendor’s data"
              description="For the second stage of a FAR claim below 0.01 %. They are kept apart from the crew’s"
              className="col-span-full"
            >
              <FileImporter
                {...{ campaignId, jobs }}
                kind="vendor"
                noun="file of the vendor’s"
                hint={`A full cross-comparison of at least ${LEAST_SUBJECTS.vendor} subjects on the same sensor, with subject ids and mated scores.`}
                next={linkTo("results/checks", "See the two stages")}
              />
            </Card>
          )}
        </div>
      )}
      <Card flush>
        <ImportsTable imports={imports} mayImport={mayImport} />
      </Card>
      <HarnessLists campaignId={campaignId} />
      {mappings.length > 0 && (
        <Card flush title="Saved mappings" description="The whole lab’s. Each reads the files that have its columns">
          <MappingsTable mappings={mappings} />
        </Card>
      )}
    </PageFrame>
  );
}
