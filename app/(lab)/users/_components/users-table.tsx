"use client";

import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import { DataTable } from "@/app/_components/table/data-table";
import { USER_COLUMNS } from "@/app/_components/user-columns";
import type { UserView } from "@/lib/services/users/list-users";
import { ChangeRole, SetActive } from "./user-dialogs";

export function UsersTable({ users }: { users: UserView[] }): ReactNode {
  return (
    <DataTable<UserView>
      id="users"
      label="Users"
      columns={USER_COLUMNS}
      rows={users}
      rowKey={({ id }) => id}
      defaultSort="name"
      actions={(user) => (
        <>
          <ChangeRole user={user} />
          <SetActive user={user} />
          <RecordHistory compact type="user" id={user.id} name={user.name} />
        </>
      )}
    />
  );
}
