import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { TextAreaField } from "@/app/_components/form/text-fields";
import { Card } from "@/app/_components/ui/card";
import { CONDITION_LABELS, OBSERVATION_LABELS } from "@/lib/protocol/campaign";
import { NOTE_KINDS } from "@/lib/services/station/schemas";
import { clockTime } from "./labels";
import type { Station } from "./use-station";

const NOTES: Record<(typeof NOTE_KINDS)[number], [label: string, prompt: string]> = {
  conditions: ["Conditions", "Light, noise, posture, or anything else that differs from the plan."],
  eyewear: ["Glasses or lenses", "What they wore, and for which steps."],
  "help-given": ["Help given", "What you did. The report shows it as a violation (6.1.3)."],
  "selfie-stick": ["Selfie stick", "What held the device. The report shows it as a deviation (6.1.4.2)."],
};

const CONDITIONS = Object.entries(CONDITION_LABELS).map(([value, label]) => ({ value, label }));

export function NotesCard({ station: { view, visit }, mayAdd }: { station: Station; mayAdd: boolean }): ReactNode {
  const { campaignId, sessionId, endedAt } = view;
  const { plan, observations } = visit.campaign;
  const byCamera = plan.modality === "face" || plan.modality === "iris";
  const kinds = NOTE_KINDS.filter((kind) => byCamera || (kind !== "eyewear" && kind !== "selfie-stick"));
  const own = observations.filter(
    ({ at }) => Date.parse(at) >= visit.startedAt && Date.parse(at) <= (endedAt ?? Infinity),
  );

  return (
    <Card title="Observations">
      <div className="flex flex-col gap-4">
        {mayAdd && (
          <div className="flex flex-wrap gap-2 [&_button]:h-12">
            {kinds.map((kind) => (
              <FormDialog
                key={kind}
                service="noteAtStation"
                trigger={{ label: NOTES[kind][0] }}
                title={kind === "conditions" ? "Conditions of the session" : OBSERVATION_LABELS[kind]}
                description={NOTES[kind][1]}
                submitLabel="Record"
                defaultValues={{ campaignId, sessionId, kind }}
              >
                {kind === "conditions" && (
                  <SelectField name="kind" label="Condition" choices={CONDITIONS} hint="Results are grouped by it." />
                )}
                <TextAreaField name="note" label="Note" />
              </FormDialog>
            ))}
          </div>
        )}
        <ul className="flex flex-col gap-1.5 wrap-anywhere">
          {own.length === 0 && <li className="text-slate-600">None in this session.</li>}
          {own.map(({ at, kind, note }, index) => (
            <li key={index}>
              <span className="mr-2 text-slate-600 tabular-nums">{clockTime(at, plan.timeZone)}</span>
              {OBSERVATION_LABELS[kind]}
              {note && `: ${note}`}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
