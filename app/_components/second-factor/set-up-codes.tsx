"use client";

import type { ReactNode } from "react";
import { renderSVG } from "uqr";
import { CurrentPasswordField } from "../form/password-fields";
import { ShownOnceForm } from "../form/shown-once-form";
import { TextField } from "../form/text-fields";
import { RecoveryCodes } from "./recovery-codes";

/** Three steps: the password, a first code, and the recovery codes. */
export function SetUpCodes({ signInId, onDone }: { signInId: string; onDone?: () => void }): ReactNode {
  return (
    <ShownOnceForm
      service="startSecondFactor"
      defaultValues={{}}
      submitLabel="Continue"
      show={({ key, uri }) => (
        <ShownOnceForm
          service="confirmSecondFactor"
          defaultValues={{ keepSignInId: signInId }}
          submitLabel="Turn on"
          show={({ recoveryCodes }) => <RecoveryCodes codes={recoveryCodes} onDone={onDone} />}
        >
          <div className="flex items-center gap-4">
            <img
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
              alt="QR code for an authenticator app"
              className="size-44 shrink-0 rounded-md border"
            />
            <p>
              Scan this with an authenticator app, or type in the key:
              <code className="mt-2 block font-mono text-[13px] select-all">{key.replace(/.{4}(?=.)/g, "$& ")}</code>
            </p>
          </div>
          <TextField
            name="code"
            label="Code"
            autoComplete="one-time-code"
            autoFocus
            hint="The six digits that the app now shows"
          />
        </ShownOnceForm>
      )}
    >
      <CurrentPasswordField />
    </ShownOnceForm>
  );
}
