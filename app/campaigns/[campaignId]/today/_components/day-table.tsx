import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { ButtonLink } from "@/app/_components/ui/button";
import { Link } from "@/app/_components/ui/link";
import type { DayView } from "@/lib/services/visits/get-day";
import { calendarHref } from "../../calendar/_components/address";
import { KIND_LABELS } from "../../calendar/_components/labels";
import { AttendanceButtons } from "./attendance-buttons";
import { stationHref } from "./links";
import { VisitState } from "./visit-state";
import { Who } from "./who";
import { hoursOf } from "./wording";

interface DayTableProps {
  campaignId: string;
  day: DayView;
  mayRun: boolean;
}

const DETAIL = "text-[13px]/5 text-slate-600";

export function DayTable({ campaignId, day: { visits, timeZone, date, today }, mayRun }: DayTableProps): ReactNode {
  return (
    <Table label="Sessions">
      <thead>
        <tr>
          <Th>Time</Th>
          <Th>Person</Th>
          <Th>Station and unit</Th>
          <Th>State</Th>
          {mayRun && (
            <Th>
              <span className="sr-only">Actions</span>
            </Th>
          )}
        </tr>
      </thead>
      <tbody>
        {visits.map((visit) => (
          <tr key={visit.id}>
            <Td>
              <Link
                href={calendarHref(campaignId, { session: visit.id })}
                className="link whitespace-nowrap tabular-nums"
              >
                {hoursOf(visit, timeZone)}
              </Link>
              <p className={DETAIL}>{KIND_LABELS[visit.kind]}</p>
            </Td>
            <Td>
              <Who campaignId={campaignId} subject={visit.subject} name={visit.name} />
            </Td>
            <Td className="min-w-28 wrap-anywhere">
              {visit.station}
              <p className={DETAIL}>{visit.serial}</p>
            </Td>
            <Td>
              <VisitState state={visit.state} />
            </Td>
            {mayRun && (
              <Td>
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
              </Td>
            )}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
