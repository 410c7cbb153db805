"use client";

import { isEqual } from "es-toolkit";
import { createContext, type ReactNode, use, useId, useState } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { Profile } from "@/lib/protocol/profile";
import { summariseProfile } from "@/lib/protocol/profile-figures";
import { modalityOf } from "@/lib/protocol/profiles";
import { startingValues } from "@/lib/protocol/starting-values";
import { Select } from "../form/choice-fields";
import { Field, type FieldProps } from "../form/field";

/** The profiles that the form offers. */
export const Profiles = createContext<Profile[]>([]);

/** Choosing a profile copies it into the plan, and fills in the fields for which it has a figure. */
export function ProfileField({ name, label }: FieldProps): ReactNode {
  const id = useId();
  const { setValue, getValues } = useFormContext();
  const chosen: Profile = useWatch({ name });
  const modality = useWatch({ name: "plan.modality" });
  const meantFor = modalityOf(chosen) ?? modality;
  const [held] = useState(chosen);
  const listed = use(Profiles);
  const profiles = listed.some((profile) => isEqual(profile, held)) ? listed : [held, ...listed];

  function choose(profile: Profile): void {
    for (const [key, value] of Object.entries(startingValues(profile, getValues("plan.claims")))) {
      setValue(`plan.${key}`, value, { shouldDirty: true });
    }
  }
  return (
    <Field
      id={id}
      label={label}
      hint={summariseProfile(chosen)}
      error={meantFor === modality ? undefined : `These figures are for ${meantFor}, and the modality is ${modality}.`}
    >
      <Select
        id={id}
        aria-describedby={`${id}-notes`}
        value={profiles.findIndex((profile) => isEqual(profile, chosen))}
        onChange={({ target }) => choose(structuredClone(profiles[Number(target.value)]!))}
      >
        {profiles.map((profile, at) => (
          <option key={at} value={at}>
            {profile.name}
            {!listed.includes(profile) && " (the campaign’s own copy)"}
          </option>
        ))}
      </Select>
    </Field>
  );
}
