import type { ReactNode } from "react";
import { AddPerson } from "@/app/_components/people/person-dialogs";
import { read } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { listPeople } from "@/lib/services/people/list-people";
import { PeopleTable } from "./_components/people-table";

export default async function PeoplePage(): Promise<ReactNode> {
  const pool = await read(listPeople, {});
  return (
    <PageFrame
      title="People"
      description="The lab’s pool of test subjects. Each has another code in every campaign, and certifiers see only the code."
      actions={<AddPerson pool={pool} />}
    >
      <Card flush>
        <PeopleTable pool={pool} />
      </Card>
    </PageFrame>
  );
}
