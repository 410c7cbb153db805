"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FieldRow } from "@/app/_components/form/form-layout";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Dialog } from "@/app/_components/ui/dialog";
import { sortableTime } from "./wording";

interface IncidentProps {
  campaignId: string;
  timeZone: string;
  serials: string[];
}

/** Mounted as the dialog opens, so its time starts at that moment. */
function IncidentForm({ campaignId, timeZone, serials }: IncidentProps): ReactNode {
  const [at] = useState(() => sortableTime(new Date(), timeZone).replace(" ", "T"));
  const [ofPerson, setOfPerson] = useState(false);
  return (
    <ServiceForm
      service={ofPerson ? "recordObservation" : "recordIncident"}
      defaultValues={{ campaignId, at, kind: "incident" }}
      submitLabel="Record"
    >
      <label className="flex gap-2.5 font-medium">
        <input
          type="checkbox"
          checked={ofPerson}
          onChange={({ target }) => setOfPerson(target.checked)}
          className="mt-0.5 size-4 accent-accent"
        />
        It concerns a person
      </label>
      <FieldRow>
        {ofPerson ? (
          <TextField name="subject" label="Subject’s code" />
        ) : (
          <SelectField
            name="serial"
            label="Device unit"
            optional
            choices={serials.map((serial) => ({ value: serial, label: serial }))}
          />
        )}
        <TextField name="at" type="datetime-local" label="Time" hint={`In ${timeZone}`} />
      </FieldRow>
      <TextAreaField name="note" label="What happened" hint="Use codes, never names. It is kept in the history." />
    </ServiceForm>
  );
}

export function IncidentDialog(props: IncidentProps): ReactNode {
  return (
    <Dialog
      trigger={{ label: "Record an incident", icon: Plus, variant: "primary" }}
      title="Record an incident"
      description="Anything that could bear on the results, such as a cut finger or a cleaned sensor."
    >
      <IncidentForm {...props} />
    </Dialog>
  );
}
