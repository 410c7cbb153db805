import { type ReactNode, useEffect, useRef, useState } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { Button } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { AttemptPanel, StepHeading } from "./attempt-panel";
import { EndForm } from "./end-form";
import { TapButton } from "./tap-button";
import type { Station } from "./use-station";

function DisengagePanel({ station: { visit, ready, tap } }: { station: Station }): ReactNode {
  return (
    <>
      <StepHeading title="Ask them to disengage">
        {visit.campaign.plan.conditions.disengagement ||
          "They put the device down and do something else before the next transaction (5.2.2.1)."}
      </StepHeading>
      <div className="flex flex-wrap gap-3">
        <TapButton tone="info" shortcut="D" enabled={ready} onTap={() => tap({ type: "disengage", disengaged: true })}>
          They disengaged
        </TapButton>
        <TapButton
          tone="warning"
          shortcut="N"
          enabled={ready}
          onTap={() => tap({ type: "disengage", disengaged: false })}
        >
          They did not
        </TapButton>
      </div>
    </>
  );
}

export function StepCard({ station }: { station: Station }): ReactNode {
  const { step, practice, mayGiveUp, practisedWithinHour } = station.guidance;
  const [practising, setPractising] = useState<string | null>(null);
  const practised = practice.find(({ instance }) => instance === practising);
  const verifying = step.type === "disengage" || (step.type === "attempt" && step.place.kind === "mated");
  const frame = useRef<HTMLDivElement>(null);
  // A step's buttons go with it. The focus moves to the frame, and not to a button that a second key would press.
  useEffect(() => {
    if (document.activeElement === document.body) frame.current?.focus({ preventScroll: true });
  }, [step.type]);

  return (
    <Card>
      <div ref={frame} tabIndex={-1} className="flex flex-col gap-4 outline-none">
        {practised ? (
          <AttemptPanel station={station} place={practised} />
        ) : step.type === "attempt" ? (
          <AttemptPanel station={station} place={step.place} />
        ) : step.type === "disengage" ? (
          <DisengagePanel station={station} />
        ) : (
          <>
            <StepHeading title="Nothing more to do in this session">Thank them, and end the session.</StepHeading>
            <EndForm station={station} />
          </>
        )}
        {verifying && (practised || practisedWithinHour) && (
          <Alert tone="warning" title="Practice in the hour before a counted transaction lowers FRR.">
            Each such transaction still counts, and the report shows it as a deviation (5.2.2.1).
          </Alert>
        )}
        <div className="flex flex-wrap gap-2 border-t pt-4 empty:hidden [&_button]:h-12">
          {mayGiveUp !== null && (
            <Button
              aria-disabled={!station.ready}
              onClick={() => station.ready && station.tap({ type: "give-up", instance: mayGiveUp })}
            >
              Give up this enrolment
            </Button>
          )}
          {practised ? (
            <Button onClick={() => setPractising(null)}>Stop practising</Button>
          ) : (
            !station.outbox.timer &&
            practice.map(({ instance }) => (
              <Button key={instance} onClick={() => setPractising(instance)}>
                Practise {instance.replaceAll("-", " ")}
              </Button>
            ))
          )}
        </div>
      </div>
    </Card>
  );
}
