"use client";

import { type ReactNode, useState } from "react";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { RecordHistory } from "@/app/_components/history/record-history";
import { Button, ButtonLink } from "@/app/_components/ui/button";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { dayOf } from "@/lib/protocol/scheduling/wording";
import type { SessionView } from "@/lib/services/calendar/get-calendar-days";
import { scheduleHref } from "./address";
import { AddressDialog } from "./address-dialog";
import { clockRange, KIND_LABELS, STATE_LABELS } from "./labels";
import { type CalendarContext, SlotPicker } from "./slot-picker";

interface SessionDialogProps {
  context: CalendarContext;
  session: SessionView;
  name: string | undefined;
  may: { change: boolean; book: boolean; run: boolean };
}

export function SessionDialog({ context, session, name, may }: SessionDialogProps): ReactNode {
  const { campaignId, timeZone, closeHref } = context;
  const { id: sessionId, version, subject, kind, state, overrideReason } = session;
  const [action, setAction] = useState<"move" | "cancel">();
  const facts: [string, string][] = [
    ["State", STATE_LABELS[state]],
    ["Station and unit", `${session.station}, ${session.serial}`],
  ];
  if (name) facts.unshift(["Person", name]);
  if (overrideReason) facts.push(["A rule was set aside", overrideReason]);
  return (
    <AddressDialog
      title={`${subject}: ${KIND_LABELS[kind].toLowerCase()}`}
      description={`${dayOf(session.start, timeZone)}, ${clockRange(session, timeZone)} (${timeZone})`}
      closeHref={closeHref}
    >
      <DefinitionList items={facts} />
      <div className="flex flex-wrap gap-2 ">
        {may.run && (
          <ButtonLink
            variant={action ? "secondary" : "primary"}
            href={`/campaigns/${campaignId}/station?session=${sessionId}`}
          >
            Open at the station
          </ButtonLink>
        )}
        {may.change && (
          <>
            <Button aria-expanded={action === "move"} onClick={() => setAction("move")}>
              Move
            </Button>
            <Button aria-expanded={action === "cancel"} onClick={() => setAction("cancel")}>
              Cancel session
            </Button>
          </>
        )}
        {may.book && (
          <ButtonLink href={scheduleHref(campaignId, { subject, move: "1" })}>Move all coming sessions</ButtonLink>
        )}
        <RecordHistory campaignId={campaignId} type="session" id={sessionId} name={`this session of ${subject}`} />
      </div>
      {action && <hr />}
      {action === "move" && (
        <SlotPicker context={context} subject={subject} kind={kind} moving={{ sessionId, version }} />
      )}
      {action === "cancel" && (
        <ServiceForm
          service="cancelSession"
          defaultValues={{ campaignId, sessionId, version }}
          submitLabel="Cancel this session"
          redirectTo={closeHref}
        >
          <TextAreaField
            name="reason"
            label="Reason"
            optional
            rows={2}
            hint={
              kind === "enrolment"
                ? "Later visits stay booked, and need an enrolment before them."
                : "It is kept in the history."
            }
          />
        </ServiceForm>
      )}
    </AddressDialog>
  );
}
