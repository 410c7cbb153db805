"use client";

import { signIn } from "next-auth/react";
import type { ReactNode } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";

export function SetUpForm({ token }: { token: string }): ReactNode {
  return (
    <ServiceForm
      service="setUpAdministrator"
      defaultValues={{ token }}
      submitLabel="Create administrator"
      redirectTo={(_, { email, password }) =>
        signIn("credentials", { email, password, redirect: false }).then(
          () => "/",
          () => "/sign-in",
        )
      }
    >
      <TextField name="name" label="Name" autoComplete="name" />
      <TextField name="email" label="Email" type="email" autoComplete="username" />
      <TextField
        name="password"
        label="Password"
        type="password"
        autoComplete="new-password"
        hint="At least 12 characters"
      />
    </ServiceForm>
  );
}
