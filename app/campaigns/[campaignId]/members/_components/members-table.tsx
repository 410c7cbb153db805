"use client";

import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { DataTable } from "@/app/_components/table/data-table";
import { USER_COLUMNS } from "@/app/_components/user-columns";
import type { MemberView } from "@/lib/services/members/list-members";

interface MembersTableProps {
  campaignId: string;
  members: MemberView[];
  viewerId: string;
  mayManage: boolean;
}

export function MembersTable({ campaignId, members, viewerId, mayManage }: MembersTableProps): ReactNode {
  const remove = ({ id, name }: MemberView): ReactNode => (
    <FormDialog
      trigger={rowTrigger("Remove", name)}
      title={id === viewerId ? "Remove yourself?" : `Remove ${name}?`}
      description="Their access through this membership ends at once. Their work and its history stay."
      service="removeMember"
      defaultValues={{ campaignId, userId: id }}
      redirectTo={id === viewerId ? "/" : undefined}
    />
  );
  return (
    <DataTable
      id="members"
      label="Members"
      columns={USER_COLUMNS}
      rows={members}
      rowKey={({ id }) => id}
      defaultSort="name"
      actions={mayManage ? remove : undefined}
    />
  );
}
