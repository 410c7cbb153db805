import type { ReactNode } from "react";
import { RadioField } from "@/app/_components/form/choice-fields";

const CHOICES = [
  { value: "active", label: "Crew", hint: "They count towards the planned size." },
  { value: "reserve", label: "Reserve", hint: "They wait until someone is needed." },
];

export function JoiningField({ name }: { name: string }): ReactNode {
  return <RadioField name={name} label="Joining as" choices={CHOICES} />;
}
