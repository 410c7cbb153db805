import type { ReactNode } from "react";
import { CurrentPasswordField, NewPasswordField } from "@/app/_components/form/password-fields";
import { ServiceForm } from "@/app/_components/form/service-form";
import { read, viewer } from "@/app/_components/services/read";
import { OwnTokensCard } from "@/app/_components/tokens/token-cards";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { currentSignIn } from "@/lib/platform/auth/current-actor";
import { ROLE_LABELS } from "@/lib/platform/permissions";
import { getAccount } from "@/lib/services/users/get-account";
import { CodesCard } from "./_components/codes-card";
import { SignInsCard } from "./_components/sign-ins-card";

export default async function AccountPage(): Promise<ReactNode> {
  const { name, email, role } = await viewer();
  const own = { account: await read(getAccount, {}), signInId: (await currentSignIn())!.id };
  return (
    <PageFrame title="Your account">
      <div className="grid items-start gap-5 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-5">
          <Card title="Details" description="An administrator sets your role.">
            <DefinitionList
              items={[
                ["Name", name],
                ["Email", email],
                ["Role", ROLE_LABELS[role]],
              ]}
            />
          </Card>
          <CodesCard {...own} />
        </div>
        <Card
          title="Password"
          description="Changing your password signs you out everywhere, and revokes your API tokens."
        >
          <ServiceForm
            service="changePassword"
            defaultValues={{}}
            submitLabel="Change password"
            redirectTo="/sign-in?changed=password"
          >
            <CurrentPasswordField name="currentPassword" label="Current password" />
            <NewPasswordField name="newPassword" label="New password" />
          </ServiceForm>
        </Card>
      </div>
      <SignInsCard {...own} />
      <OwnTokensCard />
    </PageFrame>
  );
}
