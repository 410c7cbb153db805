import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { read, viewer } from "@/app/_components/services/read";
import { AllTokensCard } from "@/app/_components/tokens/token-cards";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { getAccount } from "@/lib/services/users/get-account";
import { listAccounts } from "@/lib/services/users/list-accounts";
import { InviteUser } from "./_components/link-dialogs";
import { UsersTable } from "./_components/users-table";

export default async function UsersPage(): Promise<ReactNode> {
  const { id } = await viewer("lab.manage-users");
  const users = await read(listAccounts, {});
  const { secondFactorRequired: required } = await read(getAccount, {});
  const active = users.filter((user) => user.active);
  return (
    <PageFrame
      title="Users"
      description="A role says what someone may do. Membership of a campaign says where."
      actions={
        <>
          <ButtonLink href="/history?type=sign-in">Sign-in history</ButtonLink>
          <InviteUser />
        </>
      }
    >
      <Card flush>
        <UsersTable users={users} viewerId={id} />
      </Card>
      <Card title={`One-time codes are ${required ? "required" : "optional"}`}>
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p>
            Turned on by {active.filter((user) => user.hasSecondFactor).length} of {active.length}. Each user does so on
            their account page.
          </p>
          <FormDialog
            trigger={{ label: required ? "Make optional" : "Require codes" }}
            title={required ? "Make one-time codes optional?" : "Require one-time codes of everyone?"}
            description={
              required
                ? "Those who have them keep them."
                : "From now on, whoever has none must set them up before anything else. Their API tokens wait for that too."
            }
            service="requireSecondFactor"
            defaultValues={{ required: !required }}
          />
        </div>
      </Card>
      <AllTokensCard />
    </PageFrame>
  );
}
