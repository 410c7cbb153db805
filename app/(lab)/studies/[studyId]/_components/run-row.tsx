import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { callService } from "@/app/_components/services/call-service";
import { Alert } from "@/app/_components/ui/alert";
import { Button } from "@/app/_components/ui/button";
import { ProgressBar } from "@/app/_components/ui/progress-bar";
import { RefusalView } from "@/app/_components/upload/refusal-view";
import type { RunView } from "@/lib/services/studies/run-views";
import { RunBadge, underWay } from "../../_components/run-badge";

export function RunRow({ run, mayRun, managed }: { run: RunView; mayRun: boolean; managed: boolean }): ReactNode {
  const { id: runId, studyId, name, matcherId, state, progress, failure } = run;
  const router = useRouter();
  const [busy, start] = useTransition();
  const [refusal, setRefusal] = useState<string>();
  const [label, service] = underWay(run)
    ? (["Cancel", "cancelStudy"] as const)
    : ([state === "failed" ? "Retry" : "Resume", "resumeStudy"] as const);
  const act = (answer?: string | number): void =>
    start(async () => {
      setRefusal((await callService(service, { studyId, runId, answer })).error?.message);
      router.refresh();
    });

  return (
    <li aria-label={name} className="flex flex-col gap-3 border-t px-5 py-3">
      <div className="flex min-h-8 items-center gap-5">
        {state === "done" || !matcherId ? (
          <p className="min-w-0 flex-1 text-[13px] wrap-anywhere">
            {name} {!matcherId && <span className="text-slate-600">· imported scores</span>}
          </p>
        ) : (
          <ProgressBar label={name} fraction={progress} />
        )}
        <div className="w-24">
          <RunBadge state={state} />
        </div>
        {mayRun && (
          <div className="flex w-40 justify-end gap-1">
            {state !== "done" && !failure?.question && !failure?.problems.length && (
              <Button size="small" busy={busy} aria-label={`${label}: ${name}`} onClick={() => act()}>
                {label}
              </Button>
            )}
            {!underWay(run) && (managed || state !== "done") && (
              <FormDialog
                trigger={rowTrigger("Remove", name)}
                title={`Remove ${name}`}
                description="Whatever it has done in this study is deleted. The other matchers’ results stay."
                service="removeStudyMatcher"
                defaultValues={{ studyId, runId }}
              />
            )}
          </div>
        )}
      </div>
      {refusal && <Alert tone="bad" title={refusal} />}
      {failure && (
        <RefusalView
          refusal={failure}
          onAnswer={act}
          consequence="It has no results. Those of the other matchers stand."
        />
      )}
    </li>
  );
}
