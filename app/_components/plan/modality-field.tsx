"use client";

import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { SelectField } from "../form/choice-fields";
import type { FieldProps } from "../form/field";
import { MODALITY_CHOICES } from "./modality-choices";

/** The instances of one modality mean nothing in another. */
export function ModalityField(props: FieldProps): ReactNode {
  const { setValue } = useFormContext();
  return (
    <div className="min-w-0" onChange={() => setValue("plan.instances", [], { shouldDirty: true })}>
      <SelectField {...props} choices={MODALITY_CHOICES} />
    </div>
  );
}
