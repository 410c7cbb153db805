"use client";

import { type ReactNode, useMemo } from "react";
import { RadioField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { ButtonLink } from "@/app/_components/ui/button";
import { plural } from "@/lib/formats/numbers";
import { dayAndClock } from "@/lib/protocol/scheduling/wording";
import type { CallRow } from "@/lib/services/visits/list-calls";
import { CALL_LABELS } from "@/lib/services/visits/schemas";
import { calendarHref } from "../../calendar/_components/address";
import { Who, whoValue } from "./who";

const REASONS: Record<CallRow["reason"], string> = {
  "no-show": "No-show",
  reminder: "Reminder",
  unbooked: "Nothing booked",
};
const OUTCOMES = Object.entries(CALL_LABELS).map(([value, label]) => ({ value, label }));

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

interface CallsTableProps {
  campaignId: string;
  timeZone: string;
  rows: CallRow[];
}

export function CallsTable({ campaignId, timeZone, rows }: CallsTableProps): ReactNode {
  const columns = useMemo(() => columnsOf(campaignId, timeZone), [campaignId, timeZone]);
  return (
    <DataTable
      id="calls"
      label="Call list"
      columns={columns}
      rows={rows}
      rowKey={({ subject, reason }) => `${reason} ${subject}`}
      actions={({ subject, reason }) => (
        <>
          {reason !== "reminder" && (
            <ButtonLink href={calendarHref(campaignId, { book: subject })} variant="ghost" size="small">
              Book<span className="sr-only">: {subject}</span>
            </ButtonLink>
          )}
          <FormDialog
            trigger={rowTrigger("Note call", subject)}
            title={`Note a call to ${subject}`}
            description="It is kept with the time and your name."
            service="recordCall"
            defaultValues={{ campaignId, subject, outcome: "reached" }}
          >
            <RadioField name="outcome" label="Outcome" choices={OUTCOMES} />
          </FormDialog>
        </>
      )}
    />
  );
}
