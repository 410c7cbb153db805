"use client";

import { type ReactNode, useMemo } from "react";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { Link } from "@/app/_components/ui/link";
import type { Schedule } from "@/lib/protocol/scheduling/schedule-all";
import { availabilityHref, calendarHref, scheduleHref } from "../../_components/address";
import { type SessionRow, sessionsTable } from "./session-columns";

export function SessionsTable({ rows, timeZone }: { rows: Rows<SessionRow>; timeZone: string }): ReactNode {
  const table = useMemo(() => sessionsTable(timeZone), [timeZone]);
  return <DataTable {...table} label="Sessions by time" rows={rows} rowKey={({ start, subject }) => start + subject} />;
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
