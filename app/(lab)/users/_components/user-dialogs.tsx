"use client";

import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { type Role, ROLE_LABELS, ROLES } from "@/lib/platform/permissions";
import type { UserView } from "@/lib/services/users/list-users";

const ROLE_HINTS: Record<Role, string> = {
  administrator: "Manages users, and may do everything in every campaign.",
  "lab-manager": "Creates campaigns, edits their plans and chooses their members.",
  evaluator: "Imports a campaign’s data and reads its results.",
  certifier: "Reads a campaign and exports its report.",
};
const ROLE_CHOICES = ROLES.map((value) => ({ value, label: ROLE_LABELS[value], hint: ROLE_HINTS[value] }));

export function RoleField(): ReactNode {
  return <SelectField name="role" label="Role" choices={ROLE_CHOICES} />;
}

export function ChangeRole({ user: { id, name, role, version } }: { user: UserView }): ReactNode {
  return (
    <FormDialog
      trigger={rowTrigger("Change role", name)}
      title={`Change the role of ${name}`}
      description="The new role applies at once, in all their campaigns."
      service="changeRole"
      defaultValues={{ userId: id, version, role }}
    >
      <RoleField />
    </FormDialog>
  );
}

export function SetActive({ user: { id, name, active, version } }: { user: UserView }): ReactNode {
  const verb = active ? "Deactivate" : "Reactivate";
  return (
    <FormDialog
      trigger={rowTrigger(verb, name)}
      title={`${verb} ${name}?`}
      description={
        active
          ? "They are signed out at once, and their API tokens are revoked. Their work and its history stay."
          : "They can sign in again with their password."
      }
      service="setUserActive"
      defaultValues={{ userId: id, version, active: !active }}
    />
  );
}
