import type { ReactNode } from "react";
import { CheckboxField, RadioField } from "@/app/_components/form/choice-fields";
import { OverrideField } from "@/app/_components/form/override-field";
import { ServiceForm } from "@/app/_components/form/service-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { isSameDate } from "@/lib/protocol/local-date";
import { describeEarliest } from "@/lib/protocol/station/checks";
import type { StationView } from "@/lib/services/station/get-station";
import { InstructionsCard } from "./instructions-card";
import { TOUCH } from "./labels";

const RECORDING_CHOICES = [
  { value: "station", label: "I record each outcome", hint: "If a device log covers them later, the log counts." },
  { value: "device", label: "The device keeps a log", hint: "Nothing counts until that log is imported." },
];

export function StartCard({ view, mayOverride }: { view: StationView; mayOverride: boolean }): ReactNode {
  const { campaignId, sessionId, subject, serial, overrideReason, startsAt, now } = view;
  const { campaign, obstacle, earliest, needsReferences, recording } = view.start!;
  const { plan, crew, devices, frozenAt } = campaign;
  if (obstacle) {
    const record = `/campaigns/${campaignId}/crew/member?${new URLSearchParams({ code: subject })}`;
    return (
      <Alert
        tone="bad"
        title="This session cannot start."
        action={<ButtonLink href={record}>See {subject}</ButtonLink>}
      >
        {obstacle}
      </Alert>
    );
  }

  const early = earliest !== null && now < earliest;
  const mayStart = !early || overrideReason || mayOverride;
  const build = devices.find((unit) => unit.serial === serial)?.build || plan.toe.firmware;
  return (
    <>
      {early ? (
        <Alert tone="warning" title={describeEarliest(earliest, plan)}>
          {overrideReason
            ? `That was set aside: ${overrideReason}`
            : "A lab manager can set that aside, with a reason."}
        </Alert>
      ) : (
        !isSameDate(startsAt, now, plan.timeZone) && (
          <Alert tone="warning" title="This session is booked for another day." />
        )
      )}
      {mayStart && <InstructionsCard plan={plan} />}
      {mayStart && (
        <Card
          title="Before you start"
          description={!frozenAt && "Starting the first session freezes the plan, unless this is a pilot."}
          className={TOUCH}
        >
          <ServiceForm
            service="startSession"
            defaultValues={{ campaignId, sessionId, build, recording }}
            submitLabel="Start session"
          >
            <CheckboxField
              name="consentConfirmed"
              label={`This is ${subject}, and they still consent`}
              hint={`Form ${crew[0]!.consentForm}, signed on ${crew[0]!.consentDate}.`}
            />
            {needsReferences && (
              <CheckboxField name="referencesLoaded" label={`Their references are loaded on ${serial}`} />
            )}
            <TextField
              name="build"
              label="Build on the unit"
              hint="Compare it with what the unit shows. Each entry records it."
            />
            <OverrideField name="despiteBuild" label="Test this build anyway" />
            <RadioField name="recording" label="Outcomes" choices={RECORDING_CHOICES} />
            {early && !overrideReason && (
              <TextAreaField name="reason" label="Reason for starting early" hint="It is kept as an observation." />
            )}
          </ServiceForm>
        </Card>
      )}
    </>
  );
}
