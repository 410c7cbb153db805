import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { FormSection } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { RecordHistory } from "@/app/_components/history/record-history";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { getNarrative } from "@/lib/services/reports/get-narrative";
import { getReportState } from "@/lib/services/reports/get-report-state";
import type { CampaignPageProps } from "../../campaign-pages";
import { NotANameField } from "../_components/not-a-name-field";
import { SectionsField } from "./_components/sections-field";

export default async function NarrativePage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { narrative, version } = await read(getNarrative, { campaignId });
  const { state } = await read(getReportState, { campaignId });
  const reportPage = `/campaigns/${campaignId}/report`;
  return (
    <PageFrame
      title="Narrative"
      description="The lab's own words, as plain text. A blank line starts a paragraph. Refer to subjects by their codes."
      actions={
        <>
          <RecordHistory campaignId={campaignId} type="narrative" id={campaignId} name="the narrative" />
          <ButtonLink href={reportPage} icon={ArrowLeft}>
            Back to the report
          </ButtonLink>
        </>
      }
      narrow
    >
      {state === "in-review" && (
        <Alert tone="warning" title="The report is in review. Saving a change voids the submission." />
      )}
      {state === "issued" && <Alert title="The report has been issued. A change here reaches only a new revision." />}
      <Card>
        <ServiceForm
          long
          service="updateNarrative"
          defaultValues={{ campaignId, version, narrative }}
          submitLabel="Save narrative"
          redirectTo={reportPage}
        >
          <FormSection title="Cover" description="Whom the report is for.">
            <TextField name="narrative.title" label="Title" hint="Left blank, it is the campaign's name." optional />
            <TextField name="narrative.customer" label="Customer" />
            <TextAreaField name="narrative.customerAddress" label="Customer's address" optional />
          </FormSection>
          <FormSection
            title="Introductions"
            description="Each opens a section. The figures and required statements that follow it are generated, and cannot be removed."
          >
            <TextAreaField name="narrative.purpose" label="Purpose of the test" rows={4} optional />
            <TextAreaField name="narrative.toe" label="Target of Evaluation" rows={4} optional />
            <TextAreaField name="narrative.crew" label="Crew" rows={4} optional />
            <TextAreaField name="narrative.method" label="Method" rows={4} optional />
          </FormSection>
          <FormSection title="Opinions" description="The report sets them apart from the results.">
            <TextAreaField name="narrative.opinions" label="Opinions and interpretations" rows={4} optional />
          </FormSection>
          <FormSection title="Added sections" description="For whatever else your scheme asks a report to say.">
            <SectionsField />
          </FormSection>
          <NotANameField />
        </ServiceForm>
      </Card>
    </PageFrame>
  );
}
