"use client";

import { upperFirst } from "es-toolkit";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Attribute, ATTRIBUTE_LABELS, ATTRIBUTES } from "@/lib/protocol/attributes";
import { GENDERS } from "@/lib/protocol/crew-member";
import { SelectField } from "../form/choice-fields";
import { Field, type FieldProps, useField } from "../form/field";
import { FieldRow } from "../form/form-layout";
import { NumberField } from "../form/number-fields";
import { TextField } from "../form/text-fields";
import { Button } from "../ui/button";

export function IdentityFields(): ReactNode {
  return (
    <>
      <TextField name="identity.name" label="Name" />
      <FieldRow>
        <TextField name="identity.email" label="Email" type="email" optional />
        <TextField name="identity.phone" label="Phone" type="tel" optional />
      </FieldRow>
    </>
  );
}

/** Offers the words already in use, so that one group is not counted under two spellings. */
function WordField({ name, words, ...frame }: FieldProps & { words: string[] }): ReactNode {
  const { field, error, aria } = useField(name, "");
  return (
    <Field {...frame} id={aria.id} error={error}>
      <input autoComplete="off" list={`${aria.id}-words`} {...aria} {...field} className="control" />
      <datalist id={`${aria.id}-words`}>
        {words.map((word) => (
          <option key={word} value={word} />
        ))}
      </datalist>
    </Field>
  );
}

const GENDER_CHOICES = GENDERS.map((value) => ({ value, label: upperFirst(value) }));

export interface TraitFieldsProps {
  /** The path that holds the traits. */
  at: string;
  /** The others are behind a button. */
  needed: Attribute[];
  words?: Partial<Record<Attribute, string[]>>;
}

export function TraitFields({ at, needed, words }: TraitFieldsProps): ReactNode {
  const [all, setAll] = useState(false);
  const others = ATTRIBUTES.filter((attribute) => !needed.includes(attribute));

  function fieldOf(attribute: Attribute): ReactNode {
    const props = { name: `${at}.${attribute}`, label: ATTRIBUTE_LABELS[attribute] };
    if (attribute === "gender")
      return (
        <SelectField
          key={attribute}
          {...props}
          choices={GENDER_CHOICES}
          blank="Not recorded"
          hint="As they declare it"
        />
      );
    if (attribute === "age")
      return <NumberField key={attribute} {...props} whole hint="In whole years, or “undisclosed”" />;
    if (attribute === "skinTone")
      return <NumberField key={attribute} {...props} whole hint="On the Monk scale, from 1 (lightest) to 10" />;
    return <WordField key={attribute} {...props} words={words?.[attribute] ?? []} />;
  }
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">{[...needed, ...(all ? others : [])].map(fieldOf)}</div>
      {!all && others.length > 0 && (
        <Button variant="ghost" size="small" icon={Plus} className="-ml-2.5 self-start" onClick={() => setAll(true)}>
          Record more details
        </Button>
      )}
    </>
  );
}
