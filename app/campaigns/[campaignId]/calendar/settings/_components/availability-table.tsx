"use client";

import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { FieldRow } from "@/app/_components/form/form-layout";
import { TextField } from "@/app/_components/form/text-fields";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import type { AvailabilityView } from "@/lib/services/calendar/list-availabilities";
import { AVAILABILITY } from "./availability-columns";
import { DaysOffField, WeeklyHoursField } from "./hours-fields";

export function AvailabilityTable({
  campaignId,
  rows,
}: {
  campaignId: string;
  rows: Rows<AvailabilityView>;
}): ReactNode {
  const edit = ({ subject, version, availability }: AvailabilityView): ReactNode => (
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
      {...AVAILABILITY}
      label="Availability by person"
      rows={rows}
      rowKey={({ subject }) => subject}
      actions={edit}
      empty={<p className="px-5 pb-5 text-slate-600">Add people to the crew, and they are listed here.</p>}
    />
  );
}
