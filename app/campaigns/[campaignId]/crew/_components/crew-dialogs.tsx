"use client";

import type { ReactNode } from "react";
import { RadioField } from "@/app/_components/form/choice-fields";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { OverrideField } from "@/app/_components/form/override-field";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { STATUS_LABELS } from "@/app/_components/people/labels";
import { plural } from "@/lib/formats/numbers";
import { can, type Role } from "@/lib/platform/permissions";
import { CREW_STATUSES } from "@/lib/protocol/crew-member";
import type { CrewView } from "@/lib/services/crew/list-crew";
import { PreparationFields } from "./preparation-fields";

const STATUS_HINTS = {
  active: "Takes part in the test.",
  reserve: "Waits to be called.",
  "dropped-out": "Comes no more. Their data still count.",
  withdrawn: "Took back their consent. Their data are left out.",
};
const STATUS_CHOICES = CREW_STATUSES.map((value) => ({
  value,
  label: STATUS_LABELS[value],
  hint: STATUS_HINTS[value],
}));

interface CrewActionsProps {
  campaignId: string;
  chosen: CrewView[];
  role: Role;
  size?: "small";
}

/** What can be done to one member or to many. */
export function CrewActions({ campaignId, chosen, role, size }: CrewActionsProps): ReactNode {
  const members = chosen.map(({ id, version }) => ({ id, version }));
  const who = chosen.length === 1 ? chosen[0]!.member.subject : plural(chosen.length, "person", "people");
  return (
    <>
      {can({ role }, "campaign.prepare-crew") && (
        <FormDialog
          trigger={{ label: "Record consent and briefing", size }}
          title={`Record for ${who}`}
          description="What you leave blank stays as it is."
          service="recordPreparation"
          submitLabel="Record"
          defaultValues={{ campaignId, members, preparation: {} }}
        >
          <PreparationFields at="preparation" blank="No change" />
        </FormDialog>
      )}
      {can({ role }, "campaign.manage-crew") && (
        <FormDialog
          trigger={{ label: "Change status", size }}
          title={`Change the status of ${who}`}
          description="A withdrawal after testing is shown as a finding."
          service="setCrewStatus"
          defaultValues={{ campaignId, members }}
        >
          <RadioField name="status" label="New status" choices={STATUS_CHOICES} />
          <TextAreaField name="reason" label="Reason" hint="It is kept in the history for good, so leave out names." />
          <OverrideField name="despiteQuotas" label="Go on all the same" />
        </FormDialog>
      )}
    </>
  );
}
