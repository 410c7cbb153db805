"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { SelectField } from "@/app/_components/form/choice-fields";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { plural } from "@/lib/formats/numbers";
import type { StudyView } from "@/lib/services/studies/get-study";
import type { MatcherChoices } from "@/lib/services/studies/list-matchers";
import type { RunView } from "@/lib/services/studies/run-views";
import { underWay } from "../../_components/run-badge";
import { RunRow } from "./run-row";
import { useLiveStudy } from "./use-live-study";

function standing(runs: RunView[]): string {
  if (runs.length === 0)
    return "None yet. Add a matcher, or import a vendor’s scores under “Matchers, vendors and sharing”.";
  const finished = runs.filter(({ state }) => state === "done").length;
  const count = `${finished} of ${plural(runs.length, "matcher")} finished.`;
  return runs.some(underWay) ? `${count} The study goes on if you leave this page, and after a restart.` : count;
}

/** `choices` is null for a reader who may not run anything. */
export function MatchersCard({
  study: drawn,
  choices,
}: {
  study: StudyView;
  choices: MatcherChoices | null;
}): ReactNode {
  const { study, trouble } = useLiveStudy(drawn, "runs");
  const { id: studyId, runs } = study;
  const others = choices?.matchers.filter(({ id }) => !runs.some(({ matcherId }) => matcherId === id)) ?? [];
  return (
    <Card
      flush
      title="Matchers"
      description={<span role="status">{trouble ?? standing(runs)}</span>}
      actions={
        <div className="flex gap-2">
          {choices && runs.filter(underWay).length > 1 && (
            <FormDialog
              trigger={{ label: "Cancel all", size: "small" }}
              title="Cancel the study"
              description="What is done is kept, and each matcher can be resumed."
              service="cancelStudy"
              submitLabel="Stop every matcher"
              defaultValues={{ studyId }}
            />
          )}
          {(others.length > 0 || choices?.trouble) && (
            <FormDialog
              trigger={{ label: "Add a matcher", size: "small", icon: Plus }}
              title="Add a matcher"
              description="It gets the same templates as the others, whose results stay as they are."
              service="addStudyMatcher"
              submitLabel="Start"
              defaultValues={{ studyId }}
            >
              {choices?.trouble && <Alert tone="warning" title={choices.trouble} />}
              <SelectField
                name="matcherId"
                label="Matcher"
                choices={others.map(({ id, name }) => ({ value: id, label: name }))}
              />
            </FormDialog>
          )}
        </div>
      }
    >
      <ul>
        {runs.map((run) => (
          <RunRow key={run.id} run={run} mayRun={choices !== null} managed={study.managed} />
        ))}
      </ul>
    </Card>
  );
}
