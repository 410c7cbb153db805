"use client";

import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FieldRow } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Dialog } from "@/app/_components/ui/dialog";
import { isAutomatic, OBSERVATION_LABELS } from "@/lib/protocol/campaign";
import { zonedTime } from "@/lib/report/zoned-time";

interface ObservationProps {
  campaignId: string;
  timeZone: string;
}

const KINDS = Object.entries(OBSERVATION_LABELS).flatMap(([value, label]) =>
  isAutomatic(value) ? [] : { value, label },
);

const now = (timeZone: string): string => zonedTime(Date.now(), timeZone).replace(" ", "T");

/** Mounted as the dialog opens, so its time starts at that moment. */
function ObservationForm({ campaignId, timeZone }: ObservationProps): ReactNode {
  return (
    <ServiceForm service="recordObservation" defaultValues={{ campaignId, at: now(timeZone) }} submitLabel="Record">
      <SelectField name="kind" label="What was seen" choices={KINDS} />
      <FieldRow>
        <TextField name="subject" label="Subject’s code" />
        <TextField name="at" type="datetime-local" label="Time" hint={`In ${timeZone}`} />
      </FieldRow>
      <TextAreaField name="note" label="Note" optional />
    </ServiceForm>
  );
}

export function ObservationDialog(props: ObservationProps): ReactNode {
  return (
    <Dialog
      trigger={{ label: "Record an observation", icon: Eye }}
      title="Record an observation"
      description="One about disengagement bears on the two transactions between which its time falls."
    >
      <ObservationForm {...props} />
    </Dialog>
  );
}
