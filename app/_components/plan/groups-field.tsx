"use client";

import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { ATTRIBUTE_LABELS, ATTRIBUTES } from "@/lib/protocol/attributes";
import { SelectField } from "../form/choice-fields";
import type { FieldProps } from "../form/field";
import { ListField } from "../form/list-field";
import { ShareField } from "../form/number-fields";
import { TextField } from "../form/text-fields";

const CHOICES = ATTRIBUTES.map((value) => ({ value, label: ATTRIBUTE_LABELS[value] }));

/** Groups of people. `shares` gives the key and label of each percentage that a group has. */
export function GroupsField({ shares, ...field }: FieldProps & { shares: Record<string, string> }): ReactNode {
  const { getValues } = useFormContext();
  const blank = (): object => ({ attribute: getValues(field.name)?.at(-1)?.attribute ?? "age", group: "" });
  return (
    <ListField {...field} item="group" blank={blank} columns="grid-cols-[8rem]">
      {(path) => (
        <>
          <SelectField name={`${path}.attribute`} label="Attribute" choices={CHOICES} />
          <TextField name={`${path}.group`} label="Group" />
          {Object.entries(shares).map(([key, label]) => (
            <ShareField key={key} name={`${path}.${key}`} label={label} />
          ))}
        </>
      )}
    </ListField>
  );
}
