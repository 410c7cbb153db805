"use client";

import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { type Role, ROLE_LABELS, ROLES } from "@/lib/platform/permissions";
import type { AccountView } from "@/lib/services/users/list-accounts";
import type { UserView } from "@/lib/services/users/list-users";

const ROLE_HINTS: Record<Role, string> = {
  administrator: "Manages users, and may do everything in every campaign.",
  "lab-manager": "Plans campaigns, chooses their members, recruits the crew and watches its composition.",
  evaluator: "Schedules and runs sessions, imports logs and scores, and writes the report.",
  certifier: "Reviews, approves and exports the report, and never sees the crew’s names.",
};
const ROLE_CHOICES = ROLES.map((value) => ({ value, label: ROLE_LABELS[value], hint: ROLE_HINTS[value] }));

function RoleField(): ReactNode {
  return <SelectField name="role" label="Role" choices={ROLE_CHOICES} />;
}

export function UserFields(): ReactNode {
  return (
    <>
      <TextField name="name" label="Name" hint="As reports are to print it" />
      <TextField name="email" label="Email" type="email" />
      <RoleField />
    </>
  );
}

export function EditUser({ user: { id, name, email, role, version, hasPassword } }: { user: AccountView }): ReactNode {
  return (
    <FormDialog
      trigger={rowTrigger("Edit", name)}
      title={`Edit ${name}`}
      description="A new role applies at once, in all their campaigns. The name and the address are fixed once the account has been used."
      service="updateUser"
      defaultValues={{ userId: id, version, name, email, role }}
      submitLabel="Save"
    >
      {hasPassword ? <RoleField /> : <UserFields />}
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
