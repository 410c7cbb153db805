"use client";

import { signIn } from "next-auth/react";
import { useRouter } from "next/navigation";
import { type ReactNode, useTransition } from "react";
import type { FieldValues } from "react-hook-form";
import { z } from "zod";
import { Form, type Submission } from "@/app/_components/form/form";
import { TextField } from "@/app/_components/form/text-fields";
import { UNREACHABLE } from "@/app/_components/services/call-service";

const schema = z.object({
  email: z.string().min(1, "Enter your email address"),
  password: z.string().min(1, "Enter your password"),
});

export function SignInForm(): ReactNode {
  const router = useRouter();
  const [loading, startLoading] = useTransition();

  async function submit(values: FieldValues): Promise<Submission> {
    const answer = await signIn("credentials", { ...values, redirect: false }).catch(() => undefined);
    if (!answer) return { error: UNREACHABLE };
    if (answer.error) {
      const message =
        answer.error === "CredentialsSignin" ? "The email address or the password is wrong." : answer.error;
      return { error: { code: "invalid", message, fields: {} } };
    }
    startLoading(() => router.replace("/"));
    return { next: values };
  }

  return (
    <Form schema={schema} defaultValues={{}} submitLabel="Sign in" busy={loading} onSubmit={submit}>
      <TextField name="email" label="Email" type="email" autoComplete="username" />
      <TextField name="password" label="Password" type="password" autoComplete="current-password" />
    </Form>
  );
}
