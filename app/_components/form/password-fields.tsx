import type { ReactNode } from "react";
import { TextField } from "./text-fields";

interface PasswordFieldProps {
  name?: string;
  label?: string;
}

export function CurrentPasswordField({ name = "password", label = "Password" }: PasswordFieldProps): ReactNode {
  return <TextField name={name} label={label} type="password" autoComplete="current-password" />;
}

export function NewPasswordField({ name = "password", label = "Password" }: PasswordFieldProps): ReactNode {
  return (
    <TextField name={name} label={label} type="password" autoComplete="new-password" hint="At least 12 characters" />
  );
}
