"use client";

import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { CurrentPasswordField } from "@/app/_components/form/password-fields";
import { ShownOnceForm } from "@/app/_components/form/shown-once-form";
import { RecoveryCodes } from "@/app/_components/second-factor/recovery-codes";
import { SetUpCodes } from "@/app/_components/second-factor/set-up-codes";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Dialog } from "@/app/_components/ui/dialog";
import { plural } from "@/lib/formats/numbers";
import type { OwnAccount } from "@/lib/services/users/get-account";

export function CodesCard({ account, signInId }: { account: OwnAccount; signInId: string }): ReactNode {
  const { recoveryCodesLeft: left, secondFactorRequired } = account;
  return (
    <Card
      title="One-time codes"
      description="A code from an authenticator app is asked for at each sign-in, so that your password alone is not enough."
      actions={left === null ? <Badge>Off</Badge> : <Badge tone="good">On</Badge>}
    >
      {left === null ? (
        <Dialog
          trigger={{ label: "Set up codes" }}
          title="Set up one-time codes"
          description="Turning them on signs you out everywhere else."
        >
          <SetUpCodes signInId={signInId} />
        </Dialog>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <p className="w-full">{plural(left, "recovery code")} left.</p>
          <Dialog
            trigger={{ label: "New recovery codes" }}
            title="New recovery codes"
            description="The old ones stop working."
          >
            <ShownOnceForm
              service="renewRecoveryCodes"
              defaultValues={{}}
              submitLabel="Make codes"
              show={({ recoveryCodes }) => <RecoveryCodes codes={recoveryCodes} />}
            >
              <CurrentPasswordField />
            </ShownOnceForm>
          </Dialog>
          <FormDialog
            trigger={{ label: "Turn off" }}
            title="Turn one-time codes off?"
            description={
              secondFactorRequired
                ? "Your lab requires them, so you will set them up again at once. That is how to move to a new phone."
                : "Your password alone will sign you in."
            }
            service="removeSecondFactor"
            defaultValues={{}}
          >
            <CurrentPasswordField />
          </FormDialog>
        </div>
      )}
    </Card>
  );
}
