"use client";

import type { ReactNode } from "react";
import { useFormContext } from "react-hook-form";
import { Select } from "@/app/_components/form/choice-fields";
import { Field, type FieldProps, useField } from "@/app/_components/form/field";
import { ListField } from "@/app/_components/form/list-field";
import { TextField } from "@/app/_components/form/text-fields";
import type { Calendar } from "@/lib/protocol/scheduling/hours";
import { WEEKDAYS } from "../../_components/labels";

function WeekdayField({ name }: { name: string }): ReactNode {
  const { field, error, aria } = useField(name);
  return (
    <Field id={aria.id} label="Weekday" error={error}>
      <Select {...aria} {...field} onChange={({ target }) => field.onChange(Number(target.value))}>
        {WEEKDAYS.map((weekday, at) => (
          <option key={weekday} value={at + 1}>
            {weekday}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** A new row repeats the last one's times on the next day. */
export function WeeklyHoursField(props: FieldProps): ReactNode {
  const { getValues } = useFormContext();
  function blank(): object {
    const last = (getValues(props.name) as Calendar["hours"]).at(-1) ?? { weekday: 0, from: "09:00", to: "17:00" };
    return { ...last, weekday: (last.weekday % 7) + 1 };
  }
  return (
    <ListField {...props} item="hours" blank={blank} columns="">
      {(path) => (
        <>
          <WeekdayField name={`${path}.weekday`} />
          <TextField name={`${path}.from`} label="From" type="time" />
          <TextField name={`${path}.to`} label="To" type="time" />
        </>
      )}
    </ListField>
  );
}

export function DaysOffField(props: FieldProps & { item: string }): ReactNode {
  return (
    <ListField {...props} blank={() => ({ from: "", to: "" })} columns="">
      {(path) => (
        <>
          <TextField name={`${path}.from`} label="First day" type="date" />
          <TextField name={`${path}.to`} label="Last day" type="date" />
        </>
      )}
    </ListField>
  );
}
