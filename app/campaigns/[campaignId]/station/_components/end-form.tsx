import type { ReactNode } from "react";
import { CheckboxField } from "@/app/_components/form/choice-fields";
import { ServiceForm } from "@/app/_components/form/service-form";
import { Alert } from "@/app/_components/ui/alert";
import { needsWipe } from "@/lib/protocol/station/checks";
import { TOUCH } from "./labels";
import type { Station } from "./use-station";

export function EndForm({ station: { view, visit, guidance, outbox } }: { station: Station }): ReactNode {
  const { campaignId, sessionId, subject } = view;
  if (outbox.waiting.length > 0) return <Alert title="The session can end once every tap is saved." />;
  return (
    <div className={TOUCH}>
      <ServiceForm service="endSession" defaultValues={{ campaignId, sessionId }} submitLabel="End session">
        {guidance.open && (
          <Alert tone="warning" title="A transaction is unfinished. It counts as recorded, which is as a failure." />
        )}
        {needsWipe(visit.campaign, guidance.progress) && (
          <CheckboxField name="referencesWiped" label={`The references of ${subject} are wiped from the unit`} />
        )}
      </ServiceForm>
    </div>
  );
}
