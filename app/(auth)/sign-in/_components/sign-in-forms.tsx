"use client";

import { signIn, signOut } from "next-auth/react";
import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import type { FieldValues } from "react-hook-form";
import { z } from "zod";
import { Form, type FormProps, type Submission } from "@/app/_components/form/form";
import { CurrentPasswordField } from "@/app/_components/form/password-fields";
import { TextField } from "@/app/_components/form/text-fields";
import { SetUpCodes } from "@/app/_components/second-factor/set-up-codes";
import { UNREACHABLE } from "@/app/_components/services/call-service";
import { Button } from "@/app/_components/ui/button";

const passwordSchema = z.object({
  email: z.string().min(1, "Enter your email address"),
  password: z.string().min(1, "Enter your password"),
});
const codeSchema = z.object({ code: z.string().min(1, "Enter the code") });

type StepProps = Pick<FormProps, "schema" | "defaultValues" | "children"> & { provider: string; wrong: string };

/** One step of signing in. The page then shows the next, or sends the user on. */
function Step({ provider, wrong, ...form }: StepProps): ReactNode {
  const router = useRouter();
  const [loading, startLoading] = useTransition();

  async function submit(values: FieldValues): Promise<Submission> {
    // Left to itself it would take this page's address, and with it any earlier error, for the answer.
    const answer = await signIn(provider, { ...values, redirect: false, callbackUrl: "/" }).catch(() => undefined);
    if (!answer) return { error: UNREACHABLE };
    if (answer.error) {
      const message = answer.error === "CredentialsSignin" ? wrong : answer.error;
      return { error: { code: "invalid", message, fields: {} } };
    }
    startLoading(() => router.refresh());
    return { next: values };
  }

  return <Form {...form} submitLabel="Sign in" busy={loading} onSubmit={submit} />;
}

export function PasswordForm(): ReactNode {
  return (
    <Step
      provider="credentials"
      schema={passwordSchema}
      defaultValues={{}}
      wrong="The email address or the password is wrong."
    >
      <TextField name="email" label="Email" type="email" autoComplete="username" />
      <CurrentPasswordField />
    </Step>
  );
}

export function CodeForm({ signInId }: { signInId: string }): ReactNode {
  return (
    <Step
      provider="code"
      schema={codeSchema}
      defaultValues={{ signInId }}
      wrong="This code is wrong, or has been used."
    >
      <TextField
        name="code"
        label="Code"
        autoComplete="one-time-code"
        autoFocus
        hint="Without your phone, use a recovery code."
      />
    </Step>
  );
}

export function RequiredSetUp({ signInId }: { signInId: string }): ReactNode {
  return <SetUpCodes signInId={signInId} onDone={useRouter().refresh} />;
}

/** The browser goes to the issuer by a navigation and not a form, so the policy's `form-action` stays closed. */
export function IssuerButton({ name, returnTo }: { name: string; returnTo: string }): ReactNode {
  return <Button onClick={() => signIn("oidc", { callbackUrl: returnTo })}>Continue with {name}</Button>;
}

export function StartAgain(): ReactNode {
  const router = useRouter();
  return (
    <Button variant="ghost" onClick={() => signOut({ redirect: false }).then(router.refresh)}>
      Start again
    </Button>
  );
}
