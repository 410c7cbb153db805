"use client";

import { Contact } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { EditPerson, ErasePerson } from "@/app/_components/people/person-dialogs";
import { POOL_TABLE } from "@/app/_components/people/pool-columns";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { displayName } from "@/lib/protocol/person";
import type { PersonView } from "@/lib/services/people/views";

export function PeopleTable({ pool }: { pool: Rows<PersonView> }): ReactNode {
  return (
    <DataTable
      {...POOL_TABLE}
      label="People"
      rows={pool}
      rowKey={({ id }) => id}
      actions={(person) => (
        <>
          <EditPerson person={person} />
          <ErasePerson person={person} />
          <RecordHistory compact type="person" id={person.id} name={displayName(person)} />
        </>
      )}
      empty={
        <EmptyState icon={Contact} title="Nobody in the pool yet">
          Add a volunteer here. Whoever is added to a campaign’s crew by name joins the pool too.
        </EmptyState>
      }
    />
  );
}
