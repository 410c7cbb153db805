import type { ReactNode } from "react";
import { FormSection } from "@/app/_components/form/form-layout";
import { OverrideField } from "@/app/_components/form/override-field";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { crewMemberSchema } from "@/lib/protocol/crew-member";
import { getCampaign } from "@/lib/services/campaigns/get-campaign";
import { listCrew } from "@/lib/services/crew/list-crew";
import type { CampaignPageProps } from "../../campaign-pages";
import { formContextOf } from "../_components/form-context";
import { JoiningField } from "../_components/joining-field";
import { MemberFields } from "../_components/member-fields";
import { WhoFields } from "../_components/who-fields";

export default async function AddMemberPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const { plan } = await read(getCampaign, { campaignId });
  const { crew, nextCode } = await read(listCrew, { campaignId });
  await viewer("lab.manage-people");
  return (
    <PageFrame title="Add a person" narrow>
      <Card>
        <ServiceForm
          long
          service="addCrewMember"
          defaultValues={{
            campaignId,
            personId: null,
            member: { ...crewMemberSchema.parse({ subject: nextCode }), status: "active" },
          }}
          submitLabel="Add to the roster"
          redirectTo={`/campaigns/${campaignId}/crew`}
        >
          <FormSection title="Who" description="Certifiers never see this. Leave it blank to know them by code alone.">
            <WhoFields campaignId={campaignId} carriesOver />
          </FormSection>
          <FormSection title="In this campaign" description="The log and the scores must use the same code.">
            <TextField name="member.subject" label="Code" hint={`${nextCode} is the next free one`} />
            <JoiningField name="member.status" />
          </FormSection>
          <MemberFields context={formContextOf(plan, crew)} />
          <OverrideField name="despiteDuplicate" label="This is a different person" />
          <OverrideField name="despiteQuotas" label="Add them all the same" />
        </ServiceForm>
      </Card>
    </PageFrame>
  );
}
