"use client";

import { type ReactNode, useState } from "react";
import { z } from "zod";
import { SelectField } from "@/app/_components/form/choice-fields";
import { Form } from "@/app/_components/form/form";
import { FieldRow } from "@/app/_components/form/form-layout";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import type { CallFailure } from "@/app/_components/services/call-service";
import type { Day } from "@/lib/protocol/scheduling/day";
import { clockTime } from "@/lib/protocol/scheduling/hours";
import { reasonSchema } from "@/lib/protocol/text";

const schema = z.object({ clock: clockTime, stationId: z.string(), overrideReason: reasonSchema });

interface OverrideFormProps {
  day: Day;
  stations: { id: string; name: string }[];
  verb: string;
  /** Answers with the refusal, if there is one. */
  onSubmit: (slot: { stationId: string; start: number }, overrideReason: string) => Promise<CallFailure | undefined>;
}

export function OverrideForm({ day, stations, verb, onSubmit }: OverrideFormProps): ReactNode {
  const [sent, setSent] = useState(false);
  return (
    <details className="border-t pt-3">
      <summary className="link">Set a rule aside</summary>
      <p className="mt-2 mb-3 text-[13px]/5 text-slate-600">
        The gap, the cap, the opening hours and the person’s availability can be set aside. A double booking cannot. Two
        sessions on one day bring the same-day statement into the report.
      </p>
      <Form
        schema={schema}
        defaultValues={{ stationId: stations[0]?.id }}
        submitLabel={`${verb} anyway`}
        busy={sent}
        onSubmit={async (values) => {
          const { clock, stationId, overrideReason } = schema.parse(values);
          const error = await onSubmit({ stationId, start: day.instant(clock) }, overrideReason);
          setSent(!error);
          return error ? { error } : { next: values };
        }}
      >
        <FieldRow>
          <TextField name="clock" label="Time" type="time" />
          <SelectField
            name="stationId"
            label="At station"
            choices={stations.map(({ id, name }) => ({ value: id, label: name }))}
          />
        </FieldRow>
        <TextAreaField
          name="overrideReason"
          label="Reason for the exception"
          rows={2}
          hint="It is kept in the history."
        />
      </Form>
    </details>
  );
}
