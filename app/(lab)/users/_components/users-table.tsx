"use client";

import type { ReactNode } from "react";
import { RecordHistory } from "@/app/_components/history/record-history";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Badge } from "@/app/_components/ui/badge";
import { USER_COLUMNS } from "@/app/_components/user-columns";
import type { AccountView } from "@/lib/services/users/list-accounts";
import { PendingLink, ResetPassword } from "./link-dialogs";
import { EditUser, SetActive } from "./user-dialogs";

function status({ active, hasPassword, linkExpiresAt }: AccountView): string {
  if (!active) return "Deactivated";
  if (hasPassword) return "Active";
  return linkExpiresAt ? "Link unused" : "Needs a link";
}

const COLUMNS: Column<AccountView>[] = [
  ...USER_COLUMNS.filter(({ id }) => id !== "status"),
  {
    id: "status",
    header: "Status",
    facet: true,
    value: status,
    cell: (user) => (status(user) === "Active" ? "Active" : <Badge>{status(user)}</Badge>),
  },
  {
    id: "codes",
    header: "Codes",
    facet: true,
    minor: true,
    value: ({ hasSecondFactor }) => (hasSecondFactor ? "On" : "Off"),
  },
];

export function UsersTable({ users, viewerId }: { users: AccountView[]; viewerId: string }): ReactNode {
  return (
    <DataTable<AccountView>
      id="users"
      label="Users"
      columns={COLUMNS}
      rows={users}
      rowKey={({ id }) => id}
      defaultSort="name"
      actions={(user) => (
        <div className="ml-auto flex flex-wrap justify-end max-xl:w-44">
          {user.active &&
            user.id !== viewerId &&
            (user.hasPassword ? <ResetPassword user={user} /> : <PendingLink user={user} />)}
          <EditUser user={user} />
          <SetActive user={user} />
          <RecordHistory compact type="user" id={user.id} name={user.name} />
        </div>
      )}
    />
  );
}
