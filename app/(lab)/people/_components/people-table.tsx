"use client";

import { Contact } from "lucide-react";
import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { displayName } from "@/app/_components/people/labels";
import { EditPerson, ErasePerson } from "@/app/_components/people/person-dialogs";
import { POOL_COLUMNS } from "@/app/_components/people/pool-columns";
import { DataTable } from "@/app/_components/table/data-table";
import { EmptyState } from "@/app/_components/ui/empty-state";
import type { PersonView } from "@/lib/services/people/list-people";

export function PeopleTable({ pool }: { pool: PersonView[] }): ReactNode {
  return (
    <DataTable
      id="people"
      label="People"
      columns={POOL_COLUMNS}
      rows={pool}
      rowKey={({ id }) => id}
      defaultSort="name"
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
