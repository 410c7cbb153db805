import type { ReactNode } from "react";
import { OverrideField } from "@/app/_components/form/override-field";

export function NotANameField(): ReactNode {
  return <OverrideField name="notAName" label="It means something else here, and names no subject" />;
}
