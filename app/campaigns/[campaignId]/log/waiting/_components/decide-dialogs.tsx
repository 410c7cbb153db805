import { uniq } from "es-toolkit";
import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog, ReasonDialog } from "@/app/_components/form/form-dialog";
import { FieldRow } from "@/app/_components/form/form-layout";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { plural } from "@/lib/formats/numbers";
import type { Waiting } from "@/lib/protocol/placing/waiting";
import type { Stretch } from "@/lib/services/log/query-waiting";
import { KIND_LABELS } from "../../_components/labels";
import type { Setting } from "./setting";

const KINDS = Object.entries(KIND_LABELS).map(([value, label]) => ({ value, label }));

export function DecideDialogs({
  campaignId,
  stretch: { device, sessions },
  chosen,
}: Setting & { stretch: Stretch; chosen: Waiting[] }): ReactNode {
  const which = { campaignId, device, times: uniq(chosen.map(({ row }) => new Date(row.time).toISOString())) };
  const rows = plural(chosen.length, "row");
  const nearby = (values: string[]): string | undefined =>
    values.some(Boolean) ? `Nearby: ${uniq(values.filter(Boolean)).join(", ")}` : undefined;
  return (
    <>
      <FormDialog
        trigger={{ label: "Assign", size: "small", variant: "primary" }}
        title={`Assign ${rows}`}
        description="They count like any others. The report lists them with your reason."
        service="assignRows"
        defaultValues={which}
      >
        <FieldRow>
          <TextField name="subject" label="Subject’s code" hint={nearby(sessions.map(({ subject }) => subject))} />
          <TextField
            name="instance"
            label="Instance"
            optional
            hint={nearby(sessions.flatMap(({ steps }) => steps.map(({ instance }) => instance)))}
          />
        </FieldRow>
        <FieldRow>
          <SelectField name="kind" label="Kind" choices={KINDS} />
          <TextField
            name="transaction"
            label="Transaction"
            optional
            hint="A step’s id joins them to it. Left empty, each row is a transaction."
          />
        </FieldRow>
        <TextAreaField name="reason" label="Reason" />
      </FormDialog>
      <ReasonDialog
        trigger={{ label: "Set aside", size: "small" }}
        title={`Set ${rows} aside as no part of the test?`}
        description="The report lists them with your reason, and says if a verdict rests on it."
        service="setRowsAside"
        defaultValues={which}
      />
    </>
  );
}
