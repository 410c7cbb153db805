"use client";

import { Contact, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { OverrideField } from "@/app/_components/form/override-field";
import { POOL_TABLE } from "@/app/_components/people/pool-columns";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { ButtonLink } from "@/app/_components/ui/button";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { plural } from "@/lib/formats/numbers";
import type { PersonView } from "@/lib/services/people/views";
import { JoiningField } from "./joining-field";

export function PoolPicker({ campaignId, pool }: { campaignId: string; pool: Rows<PersonView> }): ReactNode {
  const crew = `/campaigns/${campaignId}/crew`;
  const add = (chosen: PersonView[]): ReactNode => (
    <FormDialog
      trigger={{ label: "Add to the roster", variant: "primary", size: "small" }}
      title={`Add ${plural(chosen.length, "person", "people")}`}
      description="Each gets the next free code, and their details are carried over. Their consent must be recorded anew."
      service="addFromPool"
      defaultValues={{ campaignId, personIds: chosen.map(({ id }) => id), status: "active" }}
      redirectTo={crew}
    >
      <JoiningField name="status" />
      <OverrideField name="despiteDuplicate" label="They are different people" />
      <OverrideField name="despiteQuotas" label="Add them all the same" />
    </FormDialog>
  );
  const addNew = (
    <ButtonLink href={`${crew}/add`} variant="primary" icon={Plus}>
      Add a person
    </ButtonLink>
  );
  return (
    <DataTable
      {...POOL_TABLE}
      label="Pool"
      rows={pool}
      rowKey={({ id }) => id}
      selectionActions={add}
      empty={
        <EmptyState icon={Contact} title="Nobody else is in the pool" action={addNew}>
          Whoever you add by name joins the pool, for later campaigns.
        </EmptyState>
      }
    />
  );
}
