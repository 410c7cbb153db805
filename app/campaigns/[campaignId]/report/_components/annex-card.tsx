import type { ReactNode } from "react";
import { CheckboxGroupField } from "@/app/_components/form/checkbox-group-field";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { plural } from "@/lib/formats/numbers";
import { getAnnexChoices } from "@/lib/services/annex/get-annex-choices";

/** For those who write the report. A lab without a finished study is shown nothing. */
export async function AnnexCard({
  campaignId,
  inReview,
}: {
  campaignId: string;
  inReview: boolean;
}): Promise<ReactNode> {
  const { version, attached, studies } = await read(getAnnexChoices, { campaignId });
  if (!attached && studies.length === 0) return null;
  const warning = inReview && <Alert tone="warning" title="The report is in review. This voids the submission." />;
  return (
    <Card
      title="White-box annex"
      description={
        attached
          ? `The report ends with a copy of the results of ${attached.join(", ")}. It moves no verdict.`
          : "None is attached. A matcher study can end the report as an informative annex, which moves no verdict."
      }
      actions={
        attached && (
          <FormDialog
            key={version}
            trigger={{ label: "Detach" }}
            title="Detach the study"
            description="The campaign's copy is deleted. The study itself, and any report already submitted or issued with it, are kept."
            service="detachStudy"
            defaultValues={{ campaignId, version }}
          >
            {warning}
          </FormDialog>
        )
      }
      flush
    >
      <ul aria-label="Studies that can be attached" className="max-h-56 overflow-y-auto">
        {studies.map(({ id, name, runs }) => (
          <li key={id} className="flex items-center gap-3 border-t px-5 py-1.5">
            <span className="min-w-0 flex-1 wrap-anywhere">
              {name} <span className="text-slate-600">· {plural(runs.length, "matcher")}</span>
            </span>
            <FormDialog
              key={version}
              trigger={rowTrigger(attached ? "Attach instead" : "Attach", name)}
              title={`Attach ${name}`}
              description="The campaign gets its own copy of the results and of the distortion model, which later changes to the study do not reach."
              service="attachStudy"
              defaultValues={{ campaignId, version, studyId: id, runIds: [] }}
            >
              <CheckboxGroupField
                name="runIds"
                label="Matchers to include"
                hint="The campaign's team and every reader of the report will see these. Leave out any whose vendor has not agreed."
                choices={runs.map((run) => ({ value: run.id, label: run.name }))}
              />
              {warning}
            </FormDialog>
          </li>
        ))}
      </ul>
    </Card>
  );
}
