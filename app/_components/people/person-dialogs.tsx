"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { ATTRIBUTES } from "@/lib/protocol/attributes";
import { displayName } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/views";
import { FormDialog, rowTrigger } from "../form/form-dialog";
import { OverrideField } from "../form/override-field";
import { IdentityFields, TraitFields } from "./person-fields";
import { PoolMatches } from "./pool-matches";

export function AddPerson(): ReactNode {
  return (
    <FormDialog
      trigger={{ label: "Add person", variant: "primary", icon: Plus }}
      title="Add a person to the pool"
      description="They join no campaign yet. Consent is recorded in each campaign."
      service="createPerson"
      defaultValues={{ traits: {} }}
    >
      <IdentityFields />
      <PoolMatches />
      <TraitFields at="traits" needed={["gender", "age"]} />
      <OverrideField name="despiteDuplicate" label="This is a different person" />
    </FormDialog>
  );
}

export function EditPerson({ person }: { person: PersonView }): ReactNode {
  const { id, version, name, email, phone, traits } = person;
  return (
    <FormDialog
      trigger={rowTrigger("Edit", displayName(person))}
      title={`Edit ${displayName(person)}`}
      description="The name and contacts change everywhere. Campaigns keep the other details as they recorded them."
      service="updatePerson"
      submitLabel="Save"
      defaultValues={{ personId: id, version, identity: { name, email, phone }, traits }}
    >
      <IdentityFields />
      <TraitFields at="traits" needed={ATTRIBUTES} />
    </FormDialog>
  );
}

export function ErasePerson({ person }: { person: PersonView }): ReactNode {
  return (
    <FormDialog
      trigger={rowTrigger("Erase", displayName(person))}
      title={`Erase ${displayName(person)} for good?`}
      description="Their name, contacts and place in the pool are deleted, and this cannot be undone. Campaigns keep their results under a code. If they also withdraw their consent, record that first, while you can still find their codes."
      service="erasePerson"
      defaultValues={{ personId: person.id, version: person.version }}
    />
  );
}
