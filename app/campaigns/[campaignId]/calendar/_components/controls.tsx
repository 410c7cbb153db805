import { type ComponentProps, type ReactNode, useId } from "react";
import { Select } from "@/app/_components/form/choice-fields";
import { Field } from "@/app/_components/form/field";

/** Labelled controls that steer a page, and are no field of a form. */
export function LabelledSelect({ label, ...select }: ComponentProps<"select"> & { label: string }): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <Select id={id} {...select} />
    </Field>
  );
}

export function LabelledInput({ label, ...input }: ComponentProps<"input"> & { label: string }): ReactNode {
  const id = useId();
  return (
    <Field id={id} label={label}>
      <input id={id} className="control" {...input} />
    </Field>
  );
}
