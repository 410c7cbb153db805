"use client";

import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { Dialog } from "@/app/_components/ui/dialog";
import { plural } from "@/lib/formats/numbers";
import { consentObstacle } from "@/lib/protocol/station/checks";
import type { InstanceProgress } from "@/lib/protocol/station/next-step";
import type { StationView } from "@/lib/services/station/get-station";
import { scheduleHref } from "../../calendar/_components/address";
import { EndForm } from "./end-form";
import { EntriesCard } from "./entries-card";
import { InstructionsCard } from "./instructions-card";
import { clockTime, nameOf } from "./labels";
import { NotesCard } from "./notes-card";
import { SaveProblems, SaveState } from "./save-state";
import { StepCard } from "./step-card";
import { type Station, useStation } from "./use-station";

function describeProgress({ enrolment, counted, complete }: InstanceProgress): string {
  if (enrolment === "enrolled") return `Enrolled, ${plural(counted, "transaction")}${complete ? ", complete" : ""}`;
  return { awaited: "Not enrolled", "given-up": "Given up for this session", failed: "Failed to enrol" }[enrolment];
}

function Ended({ station: { view, visit }, mayRun }: { station: Station; mayRun: boolean }): ReactNode {
  const { campaignId, subject, tooSoon, endedAt } = view;
  const move = scheduleHref(campaignId, { subject, move: "1" });
  return (
    <>
      <Alert tone="good" title={`The session ended at ${clockTime(endedAt!, visit.campaign.plan.timeZone)}.`} />
      {tooSoon > 0 && (
        <Alert
          tone="warning"
          title={`${plural(tooSoon, "later session")} of ${subject} would now break the gap.`}
          action={mayRun && <ButtonLink href={move}>Move later sessions</ButtonLink>}
        />
      )}
    </>
  );
}

export function RunningSession({ served, mayRun }: { served: StationView; mayRun: boolean }): ReactNode {
  const station = useStation(served);
  const { view, visit, guidance } = station;
  const { plan } = visit.campaign;
  const live = view.state === "under-way" && mayRun;
  const obstacle = consentObstacle(visit.campaign);

  return (
    <>
      {view.endedAt !== null ? (
        <Ended station={station} mayRun={mayRun} />
      ) : !mayRun ? (
        <Alert title="This session is under way." />
      ) : (
        <>
          <div className="flex h-12 items-center justify-between gap-3 [&_button]:h-12">
            <SaveState station={station} />
            {(obstacle || guidance.step.type !== "done") && (
              <Dialog
                trigger={{ label: "End early" }}
                title="End the session early"
                description="What was recorded counts."
              >
                <EndForm station={station} />
              </Dialog>
            )}
          </div>
          {obstacle ? <Alert tone="bad" title={`${obstacle} End the session.`} /> : <StepCard station={station} />}
        </>
      )}
      <SaveProblems station={station} />
      <EntriesCard station={station} mayRun={mayRun} />
      <div className="grid items-start gap-5 lg:grid-cols-2">
        <NotesCard station={station} mayAdd={live && !obstacle} />
        <Card title="All their sessions so far">
          <DefinitionList
            items={guidance.progress.map((each) => [nameOf(each.instance || plan.modality), describeProgress(each)])}
          />
        </Card>
      </div>
      {live && <InstructionsCard plan={plan} />}
    </>
  );
}
