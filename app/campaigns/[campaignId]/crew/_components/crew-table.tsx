"use client";

import { type ReactNode, useMemo } from "react";
import { displayName, memberHref, STATUS_LABELS, worded } from "@/app/_components/people/labels";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Link } from "@/app/_components/ui/link";
import { can, type Role } from "@/lib/platform/permissions";
import { type Attribute, ATTRIBUTE_LABELS, isNumeric } from "@/lib/protocol/attributes";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { CrewActions } from "./crew-dialogs";
import { stillToRecord } from "./readiness";
import { StatusBadge } from "./status-badge";

const NAME: Column<CrewView> = {
  id: "name",
  header: "Name",
  value: ({ person, erased }) => (person ? displayName(person) : erased ? "(erased)" : null),
};

function columnsOf(campaignId: string, attributes: Attribute[], named: boolean): Column<CrewView>[] {
  return [
    {
      id: "subject",
      header: "Code",
      facet: true,
      value: ({ member }) => member.subject,
      cell: ({ member: { subject } }) => (
        <Link href={memberHref(campaignId, subject)} className="link whitespace-nowrap">
          {subject}
        </Link>
      ),
    },
    ...(named ? [NAME] : []),
    {
      id: "status",
      header: "Status",
      facet: true,
      value: ({ member }) => STATUS_LABELS[member.status],
      cell: ({ member }) => <StatusBadge status={member.status} />,
    },
    { id: "tested", header: "Tested", facet: true, value: ({ tested }) => worded(tested) },
    {
      id: "lacks",
      header: "To record",
      facet: true,
      value: ({ member }) => worded(stillToRecord(member).join(", ")),
    },
    ...attributes.map((attribute): Column<CrewView> => ({
      id: attribute,
      header: ATTRIBUTE_LABELS[attribute],
      numeric: isNumeric(attribute),
      facet: attribute === "gender",
      value: ({ member }) => worded(member[attribute]),
    })),
  ];
}

interface CrewTableProps {
  campaignId: string;
  crew: CrewView[];
  attributes: Attribute[];
  role: Role;
}

export function CrewTable({ campaignId, crew, attributes, role }: CrewTableProps): ReactNode {
  const named = crew.some(({ person, erased }) => person || erased);
  const columns = useMemo(() => columnsOf(campaignId, attributes, named), [campaignId, attributes, named]);
  const actions = (chosen: CrewView[]): ReactNode => (
    <CrewActions campaignId={campaignId} chosen={chosen} role={role} size="small" />
  );
  return (
    <DataTable
      id="crew"
      label="Crew"
      columns={columns}
      rows={crew}
      rowKey={({ id }) => id}
      defaultSort="subject"
      selectionActions={can({ role }, "campaign.prepare-crew") ? actions : undefined}
    />
  );
}
