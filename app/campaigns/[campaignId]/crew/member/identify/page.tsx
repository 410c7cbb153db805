import type { ReactNode } from "react";
import { OverrideField } from "@/app/_components/form/override-field";
import { ServiceForm } from "@/app/_components/form/service-form";
import { memberHref } from "@/app/_components/people/labels";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { WhoFields } from "../../_components/who-fields";
import { type MemberPageProps, readMember } from "../read-member";

export default async function IdentifyMemberPage(props: MemberPageProps): Promise<ReactNode> {
  const { campaignId, entry } = await readMember(props);
  const { id, version, member, person } = entry;
  await viewer("lab.manage-people");
  return (
    <PageFrame
      title={`Who is ${member.subject}?`}
      description="Type their name, email or phone. If they are in the pool, they are offered. Otherwise they join it."
      narrow
    >
      <Card>
        <ServiceForm
          service="identifyCrewMember"
          defaultValues={{ campaignId, memberId: id, version, personId: null }}
          submitLabel="Link to this person"
          redirectTo={memberHref(campaignId, member.subject)}
        >
          <WhoFields campaignId={campaignId} except={person?.id} />
          <OverrideField name="despiteDuplicate" label="This is a different person" />
        </ServiceForm>
      </Card>
    </PageFrame>
  );
}
