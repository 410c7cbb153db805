import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { can, ROLE_LABELS } from "@/lib/platform/permissions";
import { listHandovers } from "@/lib/services/members/list-handovers";
import { listMembers } from "@/lib/services/members/list-members";
import { listUsers } from "@/lib/services/users/list-users";
import type { CampaignPageProps } from "../campaign-pages";
import { HandoverAlert } from "./_components/handover-alert";
import { MembersTable } from "./_components/members-table";

export default async function MembersPage({ params }: CampaignPageProps): Promise<ReactNode> {
  const { campaignId } = await params;
  const members = await read(listMembers, { campaignId });
  const handovers = await read(listHandovers, { campaignId });
  const actor = await viewer();
  const mayManage = can(actor, "campaign.manage-members");
  const others = (mayManage ? await read(listUsers, {}) : [])
    .filter((user) => user.active && !members.some(({ id }) => id === user.id))
    .map(({ id, name, email, role }) => ({ value: id, label: `${name} (${email})`, hint: ROLE_LABELS[role] }));

  return (
    <PageFrame
      title="Members"
      description="Only its members and administrators can see this campaign."
      actions={
        mayManage && (
          <FormDialog
            trigger={{ label: "Add member", variant: "primary" }}
            title="Add a member"
            description="They will see all of this campaign. If someone is not listed, ask an administrator to add them as a user."
            service="addMember"
            defaultValues={{ campaignId }}
          >
            <SelectField name="userId" label="User" choices={others} />
          </FormDialog>
        )
      }
    >
      {handovers.map((handover) => (
        <HandoverAlert key={handover.userId} campaignId={campaignId} handover={handover} />
      ))}
      <Card flush>
        <MembersTable campaignId={campaignId} members={members} viewerId={actor.id} mayManage={mayManage} />
      </Card>
    </PageFrame>
  );
}
