"use client";

import { type ReactNode, useMemo } from "react";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { can, type Role } from "@/lib/platform/permissions";
import type { Attribute } from "@/lib/protocol/attributes";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { crewTable } from "./crew-columns";
import { CrewActions } from "./crew-dialogs";

interface CrewTableProps {
  campaignId: string;
  crew: Rows<CrewView>;
  named: boolean;
  attributes: Attribute[];
  role: Role;
}

export function CrewTable({ campaignId, crew, named, attributes, role }: CrewTableProps): ReactNode {
  const table = useMemo(() => crewTable(campaignId, attributes, named), [campaignId, attributes, named]);
  const actions = (chosen: CrewView[]): ReactNode => (
    <CrewActions campaignId={campaignId} chosen={chosen} role={role} size="small" />
  );
  return (
    <DataTable
      {...table}
      label="Crew"
      rows={crew}
      rowKey={({ id }) => id}
      selectionActions={can({ role }, "campaign.prepare-crew") ? actions : undefined}
    />
  );
}
