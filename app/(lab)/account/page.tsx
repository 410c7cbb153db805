import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";
import { viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { ROLE_LABELS } from "@/lib/platform/permissions";

export default async function AccountPage(): Promise<ReactNode> {
  const { name, email, role } = await viewer();
  return (
    <PageFrame title="Your account">
      <div className="grid items-start gap-5 md:grid-cols-2">
        <Card title="Details" description="An administrator sets your role.">
          <DefinitionList
            items={[
              ["Name", name],
              ["Email", email],
              ["Role", ROLE_LABELS[role]],
            ]}
          />
        </Card>
        <Card title="Sign-in" description="Changing your password signs you out everywhere.">
          <ServiceForm
            service="changePassword"
            defaultValues={{}}
            submitLabel="Change password"
            redirectTo="/sign-in?changed=password"
          >
            <TextField
              name="currentPassword"
              label="Current password"
              type="password"
              autoComplete="current-password"
            />
            <TextField
              name="newPassword"
              label="New password"
              type="password"
              autoComplete="new-password"
              hint="At least 12 characters"
            />
          </ServiceForm>
        </Card>
      </div>
    </PageFrame>
  );
}
