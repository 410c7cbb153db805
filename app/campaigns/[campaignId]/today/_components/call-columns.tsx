import type { ReactNode } from "react";
import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import { plural } from "@/lib/formats/numbers";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import type { CallRow } from "@/lib/services/visits/list-calls";
import { CALL_LABELS } from "@/lib/services/visits/schemas";
import { Who, whoValue } from "./who";

const REASONS: Record<CallRow["reason"], string> = {
  "no-show": "No-show",
  reminder: "Reminder",
  unbooked: "Nothing booked",
};

const twoLines = (first: string, second: string): ReactNode => (
  <>
    {first}
    <p className="text-[13px]/5 text-slate-600">{second}</p>
  </>
);

function Contacts({ identity }: CallRow): ReactNode {
  if (!identity?.phone && !identity?.email) return <span className="text-slate-500">None recorded</span>;
  const { phone, email } = identity;
  return (
    <div className="flex min-w-44 flex-col items-start gap-1 wrap-anywhere">
      {phone && (
        <a href={`tel:${phone.replace(/[^+\d]/g, "")}`} className="link tabular-nums">
          {phone}
        </a>
      )}
      {email && (
        <a href={`mailto:${encodeURIComponent(email).replace("%40", "@")}`} className="link">
          {email}
        </a>
      )}
    </div>
  );
}

function columnsOf(campaignId: string, timeZone: string): Column<CallRow>[] {
  const when = (time: Date): string => dayAndClock(time.getTime(), timeZone);
  return [
    {
      id: "person",
      header: "Person",
      value: ({ subject, identity }) => whoValue({ subject, name: identity?.name }),
      cell: ({ subject, identity }) => <Who campaignId={campaignId} subject={subject} name={identity?.name} />,
    },
    {
      id: "why",
      header: "Why",
      facet: true,
      value: ({ reason }) => REASONS[reason],
      cell: ({ reason, startsAt, due }) =>
        twoLines(REASONS[reason], startsAt ? when(startsAt) : `${plural(due, "visit")} due`),
    },
    {
      id: "contact",
      header: "Contact",
      value: ({ identity }) => [identity?.phone, identity?.email].filter(Boolean).join(", "),
      cell: (row) => <Contacts {...row} />,
    },
    {
      id: "call",
      header: "Last call",
      facet: true,
      value: ({ lastCall }) => (lastCall ? CALL_LABELS[lastCall.outcome] : "Not called"),
      cell: ({ lastCall }) =>
        lastCall ? twoLines(CALL_LABELS[lastCall.outcome], `${when(lastCall.at)}, by ${lastCall.by}`) : "Not called",
    },
  ];
}

export function callsTable(campaignId: string, timeZone: string): TableSpec<CallRow> {
  return { id: "calls", columns: columnsOf(campaignId, timeZone) };
}
