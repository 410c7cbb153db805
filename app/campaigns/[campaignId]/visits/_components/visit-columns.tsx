import clsx from "clsx";
import { range } from "es-toolkit";
import type { ReactNode } from "react";
import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import { Link } from "@/app/_components/ui/link";
import { Day } from "@/lib/protocol/scheduling/day";
import { dayAndClock, dayOf } from "@/lib/protocol/scheduling/wording";
import type { VisitCell, VisitRow } from "@/lib/services/visits/list-visits";
import { logHref } from "../../_components/links";
import { calendarHref } from "../../calendar/_components/address";
import { dayHref } from "../../today/_components/links";
import { VISIT_STATES } from "../../today/_components/visit-state";
import { Who, whoValue } from "../../today/_components/who";
import { standingOf } from "./standing";

export interface Context {
  campaignId: string;
  timeZone: string;
  mayBook: boolean;
  /** The most verifying visits that anyone has, and whether anyone enrols on a visit of its own. */
  most: number;
  enrols: boolean;
}

function hrefOf({ state, session }: VisitCell, subject: string, context: Context): string | null {
  const { campaignId, timeZone, mayBook } = context;
  if (state === "to-book") return mayBook ? calendarHref(campaignId, { book: subject }) : null;
  if (!session) return logHref(campaignId, { subject: [subject] });
  // Its day is where these are put right.
  if (state === "no-show" || state === "overdue") return dayHref(campaignId, Day.at(session.start, timeZone).date);
  return calendarHref(campaignId, { session: session.id });
}

interface CellProps {
  cell: VisitCell;
  subject: string;
  header: string;
  context: Context;
}

function Cell({ cell, subject, header, context }: CellProps): ReactNode {
  const { label, icon: Icon, surface } = VISIT_STATES[cell.state];
  const start = cell.session?.start;
  const href = hrefOf(cell, subject, context);
  const look = clsx("-mx-2 -my-1.5 flex h-11 flex-col justify-center rounded-md border px-1.5 text-xs", surface);
  const content = (
    <>
      <span className="sr-only">{`${subject}, ${header}: `}</span>
      <span className="flex items-center gap-1 font-medium whitespace-nowrap">
        <Icon className="size-3.5 shrink-0" />
        {label}
      </span>
      {cell.state !== "to-book" && (
        <span className="pl-4.5 whitespace-nowrap">
          {start === undefined ? "in the log" : dayOf(start, context.timeZone).split(" ").slice(1, 3).join(" ")}
        </span>
      )}
    </>
  );
  if (!href) return <div className={look}>{content}</div>;
  const title = start === undefined ? undefined : dayAndClock(start, context.timeZone);
  return (
    <Link href={href} title={title} className={clsx(look, "hover:border-slate-500")}>
      {content}
    </Link>
  );
}

export function visitsTable(context: Context): TableSpec<VisitRow> {
  const column = (
    id: string,
    header: string,
    of: (row: VisitRow) => VisitCell | null | undefined,
  ): Column<VisitRow> => ({
    id,
    header,
    value: (row) => {
      const cell = of(row);
      return cell ? VISIT_STATES[cell.state].label : null;
    },
    cell: (row) => {
      const cell = of(row);
      return cell && <Cell {...{ cell, header, context }} subject={row.subject} />;
    },
  });
  const enrolment = { ...column("enrolment", "Enrolment", (row) => row.enrolment), facet: true };
  const columns: Column<VisitRow>[] = [
    { id: "person", header: "Person", value: whoValue, cell: (row) => <Who {...context} {...row} /> },
    ...(context.enrols ? [enrolment] : []),
    ...range(context.most).map((index) =>
      column(`visit-${index + 1}`, `Visit ${index + 1}`, ({ visits }) => visits[index]),
    ),
    { id: "standing", header: "Standing", facet: true, minor: true, value: standingOf },
  ];
  return { id: "visits", columns };
}
