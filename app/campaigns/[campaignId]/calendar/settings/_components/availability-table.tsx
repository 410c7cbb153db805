"use client";

import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { FieldRow } from "@/app/_components/form/form-layout";
import { TextField } from "@/app/_components/form/text-fields";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import type { Availability } from "@/lib/protocol/scheduling/hours";
import type { AvailabilityView } from "@/lib/services/calendar/list-availabilities";
import { dateInWords } from "../../_components/labels";
import { DaysOffField, WEEKDAYS, WeeklyHoursField } from "./hours-fields";

type Row = AvailabilityView & { name: string | null };

function describe({ hours, daysOff, from, until }: Availability): string {
  const parts = [
    ...hours.map((each) => `${WEEKDAYS[each.weekday - 1]!.slice(0, 3)} ${each.from}–${each.to}`),
    from && `From ${dateInWords(from)}`,
    until && `Until ${dateInWords(until)}`,
    ...daysOff.map((off) => `Away ${dateInWords(off.from)}${off.to === off.from ? "" : ` to ${dateInWords(off.to)}`}`),
  ];
  return parts.filter(Boolean).join(" · ") || "Whenever the lab is open";
}

const COLUMNS: Column<Row>[] = [
  { id: "subject", header: "Code", value: ({ subject }) => subject },
  { id: "name", header: "Name", value: ({ name }) => name },
  { id: "when", header: "Can come", value: ({ availability }) => describe(availability) },
];

export function AvailabilityTable({ campaignId, rows }: { campaignId: string; rows: Row[] }): ReactNode {
  const edit = ({ subject, version, availability }: Row): ReactNode => (
    <FormDialog
      trigger={rowTrigger("Edit", subject)}
      title={`When ${subject} can come`}
      description="Sessions are booked within these times. The calendar offers to rebook any that no longer fit."
      wide
      service="updateAvailability"
      defaultValues={{ campaignId, subject, version, availability }}
      submitLabel="Save availability"
    >
      <FieldRow>
        <TextField name="availability.from" label="Not before" type="date" optional />
        <TextField name="availability.until" label="Not after" type="date" optional />
      </FieldRow>
      <WeeklyHoursField
        name="availability.hours"
        label="Hours"
        hint="With none, they can come whenever the lab is open."
      />
      <DaysOffField name="availability.daysOff" label="Days away" item="absence" />
    </FormDialog>
  );
  return (
    <DataTable
      id="availability"
      label="Availability by person"
      columns={COLUMNS}
      rows={rows}
      rowKey={({ subject }) => subject}
      defaultSort="subject"
      actions={edit}
      empty={<p className="px-5 pb-5 text-slate-600">Add people to the crew, and they are listed here.</p>}
    />
  );
}
