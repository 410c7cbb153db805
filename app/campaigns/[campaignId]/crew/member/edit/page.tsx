import type { ReactNode } from "react";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { EditMemberForm } from "../../_components/edit-member-form";
import { formContextOf } from "../../_components/form-context";
import { type MemberPageProps, readMember } from "../read-member";

export default async function EditMemberPage(props: MemberPageProps): Promise<ReactNode> {
  await viewer("campaign.manage-crew");
  const { campaignId, plan, crew, entry } = await readMember(props);
  return (
    <PageFrame title={`Edit ${entry.member.subject}`} narrow>
      <Card>
        <EditMemberForm campaignId={campaignId} entry={entry} context={formContextOf(plan, crew, entry.member)} />
      </Card>
    </PageFrame>
  );
}
