"use client";

import { type ReactNode, useMemo } from "react";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { ButtonLink } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import type { DayView, DayVisit } from "@/lib/services/visits/get-day";
import { calendarHref } from "../../calendar/_components/address";
import { KIND_LABELS } from "../../calendar/_components/labels";
import { AttendanceButtons } from "./attendance-buttons";
import { stationHref } from "./links";
import { VISIT_STATES, VisitState } from "./visit-state";
import { Who, whoValue } from "./who";
import { hoursOf } from "./wording";

interface DayTableProps {
  campaignId: string;
  day: DayView;
  mayRun: boolean;
}

const DETAIL = "text-[13px]/5 text-slate-600";

/** A day of three full stations is one page, so that the afternoon's people are not behind a pager. */
const PAGE_SIZE = 120;

function columnsOf(campaignId: string, timeZone: string): Column<DayVisit>[] {
  return [
    {
      id: "time",
      header: "Time",
      value: (visit) => `${hoursOf(visit, timeZone)} ${KIND_LABELS[visit.kind]}`,
      cell: (visit) => (
        <>
          <Link href={calendarHref(campaignId, { session: visit.id })} className="link whitespace-nowrap tabular-nums">
            {hoursOf(visit, timeZone)}
          </Link>
          <p className={DETAIL}>{KIND_LABELS[visit.kind]}</p>
        </>
      ),
    },
    { id: "person", header: "Person", value: whoValue, cell: (visit) => <Who campaignId={campaignId} {...visit} /> },
    {
      id: "station",
      header: "Station",
      facet: true,
      value: ({ station }) => station,
      cell: ({ station, serial }) => (
        <div className="min-w-22 wrap-anywhere">
          {station}
          <p className={DETAIL}>{serial}</p>
        </div>
      ),
    },
    {
      id: "state",
      header: "State",
      facet: true,
      value: ({ state }) => VISIT_STATES[state].label,
      cell: ({ state }) => <VisitState state={state} />,
    },
  ];
}

export function DayTable({ campaignId, day: { visits, timeZone, date, today }, mayRun }: DayTableProps): ReactNode {
  const columns = useMemo(() => columnsOf(campaignId, timeZone), [campaignId, timeZone]);
  const actions = (visit: DayVisit): ReactNode => (
    <AttendanceButtons campaignId={campaignId} visit={visit}>
      {visit.state !== "no-show" && date <= today && (
        <ButtonLink
          href={stationHref(campaignId, visit.id)}
          size="small"
          variant={visit.state === "checked-in" || visit.state === "under-way" ? "primary" : "ghost"}
        >
          Station<span className="sr-only">: {visit.subject}</span>
        </ButtonLink>
      )}
    </AttendanceButtons>
  );
  return (
    <DataTable
      id="sessions"
      label="Sessions"
      columns={columns}
      rows={visits}
      rowKey={({ id }) => id}
      pageSize={PAGE_SIZE}
      actions={mayRun ? actions : undefined}
    />
  );
}
