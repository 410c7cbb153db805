"use client";

import { type ReactNode, useState } from "react";
import { useFormContext } from "react-hook-form";
import { useField } from "@/app/_components/form/field";
import { contactsOf, memberHref } from "@/app/_components/people/labels";
import { IdentityFields } from "@/app/_components/people/person-fields";
import { PoolMatches } from "@/app/_components/people/pool-matches";
import { Alert } from "@/app/_components/ui/alert";
import { Button } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import { isRecorded } from "@/lib/protocol/composition";
import { displayName } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/views";

interface WhoFieldsProps {
  campaignId: string;
  /** The id of someone who is not to be offered. */
  except?: string;
  /** Fills the blank fields of `member` with the chosen person's traits. */
  carriesOver?: boolean;
}

/** A new person's name and contacts, or the person in the pool whom they turn out to mean. */
export function WhoFields({ campaignId, except, carriesOver }: WhoFieldsProps): ReactNode {
  const { getValues, setValue } = useFormContext();
  const { field } = useField("personId");
  const [chosen, setChosen] = useState<PersonView | null>(null);

  function choose(person: PersonView | null): void {
    field.onChange(person?.id ?? null);
    setChosen(person);
    if (!carriesOver) return;
    for (const [trait, value] of Object.entries((person ?? chosen)!.traits)) {
      const path = `member.${trait}`;
      if (person && !isRecorded(getValues(path) ?? null)) setValue(path, value);
      // One person's details must not be left behind for another.
      if (!person && getValues(path) === value)
        setValue(path, ["age", "gender", "skinTone"].includes(trait) ? null : "");
    }
  }

  function action(person: PersonView): ReactNode {
    const subject = person.campaigns.find(({ id }) => id === campaignId)?.subject;
    return subject ? (
      <Link href={memberHref(campaignId, subject)} className="shrink-0 font-medium underline">
        Already on the roster as {subject}
      </Link>
    ) : (
      <Button size="small" aria-label={`Use this person: ${displayName(person)}`} onClick={() => choose(person)}>
        Use this person
      </Button>
    );
  }

  if (chosen) {
    const undo = (
      <Button size="small" autoFocus onClick={() => choose(null)}>
        Someone else
      </Button>
    );
    return (
      <Alert title={`${displayName(chosen)}, from the pool`} action={undo}>
        {contactsOf(chosen)}
      </Alert>
    );
  }
  return (
    <>
      <IdentityFields />
      <PoolMatches except={except} action={action} />
    </>
  );
}
