"use client";

import { lowerCase, union, upperFirst } from "es-toolkit";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { instanceChoices } from "@/lib/protocol/modality";
import type { Plan } from "@/lib/protocol/plan";
import { takesSeveralAtOnce } from "@/lib/protocol/toe";
import { CheckboxGroupField } from "../form/checkbox-group-field";
import type { FieldProps } from "../form/field";

export function InstancesField(props: FieldProps): ReactNode {
  const plan: Plan = useWatch({ name: "plan" });
  const offered = instanceChoices(plan.modality, takesSeveralAtOnce(plan));
  // Those of another modality, or from a file, must stay in view so that they can be unticked.
  const [stored] = useState(plan.instances);
  const choices = union(offered, [...stored, ...plan.instances]).map((value) => ({
    value,
    label: upperFirst(lowerCase(value)),
  }));
  return <CheckboxGroupField {...props} choices={choices} />;
}
