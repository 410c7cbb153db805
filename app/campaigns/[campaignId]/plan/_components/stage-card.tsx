import type { ReactNode } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { Card } from "@/app/_components/ui/card";
import { LocalTime } from "@/app/_components/ui/local-time";
import type { Campaign } from "@/lib/services/campaigns/records";

function stageOf({ frozenAt, piloted }: Campaign): [title: string, meaning: ReactNode] {
  if (frozenAt) {
    return [
      "Collecting: the plan is frozen",
      <>
        Since <LocalTime at={frozenAt} />. A change is now an amendment.
        {piloted && " What was logged before then is the pilot’s, and does not count."}
      </>,
    ];
  }
  return piloted
    ? [
        "Pilot: nothing counts yet",
        "Try out the devices and the files, and change the plan freely. End the pilot before the first real enrolment.",
      ]
    : [
        "Planning: the plan can change freely",
        "The first import of a log or scores freezes it. To try things out first, start a pilot.",
      ];
}

export function StageCard({ campaign, mayEdit }: { campaign: Campaign; mayEdit: boolean }): ReactNode {
  const { id: campaignId, piloted, frozenAt, plan } = campaign;
  const [title, meaning] = stageOf(campaign);
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-72">
          <h2 className="text-[15px]/6 font-semibold">{title}</h2>
          <p className="mt-0.5 text-slate-600">{meaning}</p>
        </div>
        {mayEdit && !frozenAt && (
          <div className="flex gap-2">
            {!piloted && (
              <FormDialog
                trigger={{ label: "Start pilot" }}
                title="Start a pilot?"
                description="Nothing that is logged or imported until you end it will ever count."
                service="startPilot"
                defaultValues={{ campaignId }}
              />
            )}
            <FormDialog
              trigger={{ label: piloted ? "End pilot" : "Begin collection", variant: "primary" }}
              title={piloted ? "End the pilot and begin collection?" : "Begin collection?"}
              description="This freezes the plan and cannot be undone. Save any edits first: later ones are amendments, which the report lists."
              service="beginCollection"
              defaultValues={{ campaignId }}
            >
              {piloted && (
                <TextField
                  name="pilotEnd"
                  type="datetime-local"
                  label="When the pilot ended"
                  optional
                  hint={`Empty means now. In ${plan.timeZone} time, after the last import and change of plan. It can never be moved.`}
                />
              )}
            </FormDialog>
          </div>
        )}
      </div>
    </Card>
  );
}
