import { ROLE_LABELS } from "@/lib/platform/permissions";
import type { MemberView } from "@/lib/services/members/list-members";
import type { Column } from "./table/column";
import { Badge } from "./ui/badge";

export const USER_COLUMNS: Column<MemberView>[] = [
  {
    id: "name",
    header: "Name",
    value: ({ name }) => name,
    cell: ({ name }) => <span className="font-medium">{name}</span>,
  },
  {
    id: "email",
    header: "Email",
    value: ({ email }) => email,
    cell: ({ email }) => <p className="min-w-28 wrap-anywhere">{email}</p>,
  },
  { id: "role", header: "Role", facet: true, value: ({ role }) => ROLE_LABELS[role] },
  {
    id: "status",
    header: "Status",
    facet: true,
    value: ({ active }) => (active ? "Active" : "Deactivated"),
    cell: ({ active }) => (active ? "Active" : <Badge>Deactivated</Badge>),
  },
];
