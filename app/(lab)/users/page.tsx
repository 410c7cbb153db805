import type { ReactNode } from "react";
import { read, viewer } from "@/app/_components/services/read";
import { Card } from "@/app/_components/ui/card";
import { PageFrame } from "@/app/_components/ui/page-frame";
import { listUsers } from "@/lib/services/users/list-users";
import { AddUser } from "./_components/user-dialogs";
import { UsersTable } from "./_components/users-table";

export default async function UsersPage(): Promise<ReactNode> {
  await viewer("lab.manage-users");
  return (
    <PageFrame
      title="Users"
      description="A role says what someone may do. Membership of a campaign says where."
      actions={<AddUser />}
    >
      <Card flush>
        <UsersTable users={await read(listUsers, {})} />
      </Card>
    </PageFrame>
  );
}
