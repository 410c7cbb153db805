"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { CheckboxField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { ShownOnceForm } from "@/app/_components/form/shown-once-form";
import { Dialog } from "@/app/_components/ui/dialog";
import { LocalTime } from "@/app/_components/ui/local-time";
import { ShownOnce } from "@/app/_components/ui/shown-once";
import type { AccountLink } from "@/lib/services/users/links";
import type { AccountView } from "@/lib/services/users/list-accounts";
import { inviteUserSchema } from "@/lib/services/users/schemas";
import { UserFields } from "./user-dialogs";

function showLink({ path, expiresAt }: AccountLink): ReactNode {
  return (
    <ShownOnce label="One-time link" secret={location.origin + path}>
      Pass it on in private, since whoever opens it chooses the password. It works until <LocalTime at={expiresAt} />.
    </ShownOnce>
  );
}

export function InviteUser(): ReactNode {
  return (
    <Dialog
      trigger={{ label: "Invite user", variant: "primary", icon: Plus }}
      title="Invite a user"
      description="No email is sent. You get a link to pass on, with which they choose their password."
    >
      <ShownOnceForm
        service="inviteUser"
        schema={inviteUserSchema}
        defaultValues={{ role: "evaluator" }}
        submitLabel="Make link"
        show={showLink}
      >
        <UserFields />
      </ShownOnceForm>
    </Dialog>
  );
}

export function ResetPassword({ user: { id, name, hasSecondFactor } }: { user: AccountView }): ReactNode {
  return (
    <Dialog
      trigger={rowTrigger("Reset", name)}
      title={`Reset the password of ${name}`}
      description="Their password, sign-ins and API tokens stop working at once. You get a link with which they choose a new password. Unless their one-time codes stay, a colleague must then confirm them under a campaign’s Members before they approve a report."
    >
      <ShownOnceForm
        service="resetPassword"
        defaultValues={{ userId: id }}
        submitLabel="Reset password"
        show={showLink}
      >
        {hasSecondFactor && (
          <CheckboxField
            name="clearSecondFactor"
            label="Also turn off their one-time codes"
            hint="For someone who has lost both the phone and the recovery codes. Be sure who is asking."
          />
        )}
      </ShownOnceForm>
    </Dialog>
  );
}

export function PendingLink({ user: { id, name, linkExpiresAt } }: { user: AccountView }): ReactNode {
  return (
    <>
      {linkExpiresAt && (
        <FormDialog
          trigger={rowTrigger("Revoke", name)}
          title={`Revoke the link of ${name}?`}
          description="It stops working at once. You can make a new one later."
          service="revokeLink"
          defaultValues={{ userId: id }}
        />
      )}
      <Dialog
        trigger={rowTrigger("New link", name)}
        title={`A new link for ${name}`}
        description="Any earlier link stops working."
      >
        <ShownOnceForm service="renewLink" defaultValues={{ userId: id }} submitLabel="Make link" show={showLink} />
      </Dialog>
    </>
  );
}
