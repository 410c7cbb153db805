"use client";

import type { ReactNode } from "react";
import { ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import type { IncidentView } from "@/lib/services/visits/list-incidents";

type Row = IncidentView & { time: string };

const COLUMNS: Column<Row>[] = [
  {
    id: "time",
    header: "Time",
    value: ({ time }) => time,
    cell: ({ time }) => <span className="whitespace-nowrap tabular-nums">{time}</span>,
  },
  {
    id: "about",
    header: "Concerns",
    facet: true,
    value: ({ subject, serial }) => subject ?? (serial ? `Unit ${serial}` : "The lab"),
  },
  {
    id: "note",
    header: "What happened",
    value: ({ note }) => note,
    cell: ({ note }) => <p className="min-w-32 wrap-anywhere whitespace-pre-line">{note}</p>,
  },
];

interface IncidentsTableProps {
  campaignId: string;
  rows: Row[];
  mayEdit: boolean;
}

export function IncidentsTable({ campaignId, rows, mayEdit }: IncidentsTableProps): ReactNode {
  function remove({ id, subject, time }: Row): ReactNode {
    const words = {
      trigger: rowTrigger("Remove", `incident at ${time}`),
      title: `Remove the incident of ${time}?`,
      description: "The history keeps it.",
    };
    return subject === null ? (
      <ReasonDialog {...words} service="removeIncident" defaultValues={{ campaignId, incidentId: id }} />
    ) : (
      <ReasonDialog {...words} service="removeObservation" defaultValues={{ campaignId, observationId: id }} />
    );
  }
  return (
    <DataTable
      id="incidents"
      label="Incidents"
      columns={COLUMNS}
      rows={rows}
      rowKey={({ id }) => id}
      actions={mayEdit ? remove : undefined}
    />
  );
}
