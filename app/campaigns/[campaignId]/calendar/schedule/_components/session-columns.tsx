import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import type { Booking } from "@/lib/protocol/scheduling/diary";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import { KIND_LABELS } from "../../_components/labels";

export type SessionRow = Pick<Booking, "start" | "subject" | "kind" | "serial"> & { station: string };

export function sessionsTable(timeZone: string): TableSpec<SessionRow> {
  const columns: Column<SessionRow>[] = [
    {
      id: "start",
      header: "When",
      value: ({ start }) => new Date(start).toISOString(),
      cell: ({ start }) => <span className="tabular-nums">{dayAndClock(start, timeZone)}</span>,
    },
    { id: "subject", header: "Code", value: ({ subject }) => subject },
    { id: "visit", header: "Visit", facet: true, value: ({ kind }) => KIND_LABELS[kind] },
    { id: "station", header: "Station", facet: true, value: ({ station }) => station },
    { id: "unit", header: "Unit", value: ({ serial }) => serial },
  ];
  return { id: "sessions", columns, defaultSort: "start" };
}
