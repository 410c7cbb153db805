import type { ReactNode } from "react";
import { AddPerson } from "@/app/_components/people/person-dialogs";
import { POOL_TABLE } from "@/app/_components/people/pool-columns";
import { read } from "@/app/_components/services/read";
import { type SearchProps, serveRows } from "@/app/_components/table/serve-rows";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { listPeople } from "@/lib/services/people/list-people";
import { PeopleTable } from "./_components/people-table";

export default async function PeoplePage({ searchParams }: SearchProps): Promise<ReactNode> {
  const pool = await read(listPeople, {});
  return (
    <PageFrame
      title="People"
      description="The lab’s pool of test subjects. Each has another code in every campaign, and certifiers see only the code."
      actions={<AddPerson />}
    >
      <Card flush>
        <PeopleTable pool={serveRows(POOL_TABLE, pool, await searchParams)} />
      </Card>
    </PageFrame>
  );
}
