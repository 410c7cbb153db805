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
  // Those from a file, or from before a change to the ToE, must stay in view so that they can be unticked.
  const [stored] = useState(plan);
  const kept = stored.modality === plan.modality ? stored.instances : [];
  const choices = union(offered, [...kept, ...plan.instances]).map((value) => ({
    value,
    label: upperFirst(lowerCase(value)),
  }));
  return <CheckboxGroupField {...props} choices={choices} />;
}
