"use client";

import type { ReactNode } from "react";
import { NewPasswordField } from "@/app/_components/form/password-fields";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextField } from "@/app/_components/form/text-fields";
import { enter } from "../../enter";

export function SetUpForm({ token }: { token: string }): ReactNode {
  return (
    <ServiceForm
      service="setUpAdministrator"
      defaultValues={{ token }}
      submitLabel="Create administrator"
      redirectTo={(_, { email, password }) => enter(email, password)}
    >
      <TextField name="name" label="Name" autoComplete="name" />
      <TextField name="email" label="Email" type="email" autoComplete="username" />
      <NewPasswordField />
    </ServiceForm>
  );
}
