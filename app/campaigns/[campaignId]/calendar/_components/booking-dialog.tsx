"use client";

import { type ReactNode, useState } from "react";
import { FieldRow } from "@/app/_components/form/form-layout";
import { Alert } from "@/app/_components/ui/alert";
import type { VisitKind } from "@/lib/protocol/scheduling/diary";
import type { BookingState } from "@/lib/services/calendar/get-booking-state";
import { AddressDialog } from "./address-dialog";
import { LabelledSelect } from "./controls";
import { KIND_LABELS } from "./labels";
import { type CalendarContext, SlotPicker } from "./slot-picker";

type Person = BookingState["people"][number] & { name: string | undefined };

function describe({ subject, name, kind, count }: Person): string {
  const need = count === 0 ? "all booked" : `${KIND_LABELS[kind].toLowerCase()} next, ${count} to book`;
  return [subject, name, need].filter(Boolean).join(" · ");
}

interface BookingDialogProps {
  context: CalendarContext;
  people: Person[];
  /** The code in the address. */
  named: string;
}

export function BookingDialog({ context, people, named }: BookingDialogProps): ReactNode {
  const [{ subject, ...choice }, choose] = useState<{ subject: string; kind?: VisitKind }>({ subject: named });
  const person = people.find((each) => each.subject === subject);
  const kind = choice.kind ?? person?.kind;
  return (
    <AddressDialog
      title="Book a session"
      description={`Times are in ${context.timeZone}.`}
      closeHref={context.closeHref}
    >
      <FieldRow>
        <LabelledSelect
          label="Person"
          value={person?.subject ?? ""}
          onChange={({ target }) => choose({ subject: target.value })}
        >
          {!person && <option value="">Choose…</option>}
          {people.map((each) => (
            <option key={each.subject} value={each.subject}>
              {describe(each)}
            </option>
          ))}
        </LabelledSelect>
        {person && (
          <LabelledSelect
            label="Visit"
            value={kind}
            onChange={({ target }) => choose({ subject, kind: target.value as VisitKind })}
          >
            {(["enrolment", person.verifyingKind] as const).map((each) => (
              <option key={each} value={each}>
                {KIND_LABELS[each]}
              </option>
            ))}
          </LabelledSelect>
        )}
      </FieldRow>
      {subject && !person && <Alert tone="warning" title={`${subject} is not an active member of the crew.`} />}
      {person && kind && <SlotPicker context={context} subject={subject} kind={kind} />}
    </AddressDialog>
  );
}
