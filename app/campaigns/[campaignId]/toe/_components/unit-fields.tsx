"use client";

import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FieldRow } from "@/app/_components/form/form-layout";
import { ListField } from "@/app/_components/form/list-field";
import { TextField } from "@/app/_components/form/text-fields";
import { deviceUnitSchema } from "@/lib/protocol/campaign";
import { localDate } from "@/lib/protocol/local-date";

const KINDS = deviceUnitSchema.shape.events
  .unwrap()
  .element.shape.kind.options.map((value) => ({ value, label: capitalize(value) }));

export function UnitFields({ timeZone }: { timeZone: string }): ReactNode {
  const blank = (): object => ({ date: localDate(Date.now(), timeZone), kind: "fault" });
  return (
    <>
      <FieldRow>
        <TextField name="unit.serial" label="Serial number" hint="As the device log writes it" />
        <TextField name="unit.build" label="Build" optional hint="Empty means the ToE’s" />
      </FieldRow>
      <ListField
        name="unit.events"
        label="Faults, updates, replacements and retirement"
        hint="What has happened so far. A retired unit can no longer be booked or used."
        item="event"
        blank={blank}
        columns="grid-cols-[9rem_9rem]"
      >
        {(path) => (
          <>
            <TextField name={`${path}.date`} label="Date" type="date" />
            <SelectField name={`${path}.kind`} label="Kind" choices={KINDS} />
            <TextField name={`${path}.note`} label="Note" />
          </>
        )}
      </ListField>
    </>
  );
}
