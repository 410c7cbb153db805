"use client";

import type { ReactNode } from "react";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Link } from "@/app/_components/ui/link";
import type { Schedule } from "@/lib/protocol/scheduling/schedule-all";
import { availabilityHref, calendarHref, scheduleHref } from "../../_components/address";

/** `start` sorts, and `when` is read. */
type SessionRow = Record<"start" | "when" | "subject" | "visit" | "station" | "serial", string>;

const SESSION_COLUMNS: Column<SessionRow>[] = [
  {
    id: "start",
    header: "When",
    value: ({ start }) => start,
    cell: ({ when }) => <span className="tabular-nums">{when}</span>,
  },
  { id: "subject", header: "Code", value: ({ subject }) => subject },
  { id: "visit", header: "Visit", facet: true, value: ({ visit }) => visit },
  { id: "station", header: "Station", facet: true, value: ({ station }) => station },
  { id: "unit", header: "Unit", value: ({ serial }) => serial },
];

export function SessionsTable({ rows }: { rows: SessionRow[] }): ReactNode {
  return (
    <DataTable
      id="sessions"
      label="Sessions by time"
      columns={SESSION_COLUMNS}
      rows={rows}
      rowKey={({ start, subject }) => start + subject}
      defaultSort="start"
    />
  );
}

const UNFIT_COLUMNS: Column<Schedule["unfit"][number]>[] = [
  { id: "subject", header: "Code", value: ({ subject }) => subject },
  { id: "reason", header: "Why", value: ({ reason }) => reason },
];

export function UnfitTable({ campaignId, rows }: { campaignId: string; rows: Schedule["unfit"] }): ReactNode {
  const mend = ({ subject }: { subject: string }): ReactNode => (
    <span className="flex gap-4 whitespace-nowrap">
      <Link className="link" href={availabilityHref(campaignId, subject)}>
        Availability
      </Link>
      <Link className="link" href={calendarHref(campaignId, { book: subject })}>
        Book by hand
      </Link>
      <Link className="link" href={scheduleHref(campaignId, { subject, move: "1" })}>
        Move all
      </Link>
    </span>
  );
  return (
    <DataTable
      id="unfit"
      label="People by code"
      columns={UNFIT_COLUMNS}
      rows={rows}
      rowKey={({ subject }) => subject}
      defaultSort="subject"
      actions={mend}
    />
  );
}
