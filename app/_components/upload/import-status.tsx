import type { ReactNode } from "react";
import { formatPercent } from "@/lib/formats/numbers";
import type { ImportResult } from "@/lib/services/imports/import.job";
import type { ImportKindName } from "@/lib/services/imports/kinds";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { ProgressBar } from "../ui/progress-bar";
import { JobProgress } from "./job-progress";
import { PreviewPanel } from "./preview-panel";
import { RefusedFile } from "./refused-file";
import type { FileImport, ImportActions, Stage } from "./use-imports";

export interface FileProps {
  campaignId: string;
  kind: ImportKindName;
  item: FileImport;
  actions: ImportActions;
}

function uploadLabel(fileName: string, stage: Stage & { is: "uploading" }): string {
  const { reconnecting, bytesPerSecond, size, fraction } = stage;
  if (reconnecting) return `Connection lost. ${fileName} goes on when it is back`;
  if (!bytesPerSecond || fraction === null || fraction === 1) return `Uploading ${fileName}`;
  const seconds = Math.ceil((size * (1 - fraction)) / bytesPerSecond);
  const left = seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
  return `Uploading ${fileName} · ${(bytesPerSecond / 1e6).toFixed(1)} MB/s · ${left} left`;
}

export function ImportStatus({ next, ...file }: FileProps & { next: ReactNode }): ReactNode {
  const { campaignId, item, actions } = file;
  const { fileName, stage } = item;
  const cancel = (
    <Button size="small" aria-label={`Cancel ${fileName}`} onClick={() => actions.drop(item, "cancelled")}>
      Cancel
    </Button>
  );
  if (stage.is === "dropped")
    return <Alert title={`The import of ${fileName} was ${stage.how}.`}>Nothing was imported.</Alert>;
  if (stage.is === "stopped")
    return (
      <Alert tone="bad" title={`${fileName} was not imported.`}>
        {stage.message}
      </Alert>
    );
  if (stage.is === "interrupted")
    return (
      <Alert title={`The upload of ${fileName} stopped at ${formatPercent(stage.fraction, 2)}.`} action={cancel}>
        Choose the same file again, and it goes on from there.
      </Alert>
    );
  if (stage.is === "previewed") return <PreviewPanel key={stage.jobId} {...file} />;
  if (stage.is === "ended") {
    const { id, failure, result } = stage.job;
    if (failure) return <RefusedFile key={id} {...file} jobId={id} refusal={failure} />;
    const { duplicate, summary, warnings = [] } = result as ImportResult;
    return duplicate ? (
      <Alert title={`${fileName} is already in this campaign, so nothing changed.`} action={next} />
    ) : (
      <Alert tone={warnings.length > 0 ? "warning" : "good"} title={`${fileName} was imported.`} action={next}>
        {summary}
        {warnings.map((warning) => (
          <p key={warning} className="mt-1">
            {warning}
          </p>
        ))}
      </Alert>
    );
  }
  return (
    <div className="flex items-center gap-5 rounded-lg border px-4 py-3">
      {stage.is === "uploading" ? (
        <ProgressBar label={uploadLabel(fileName, stage)} fraction={stage.fraction} />
      ) : (
        <JobProgress
          campaignId={campaignId}
          jobId={stage.jobId}
          label={`${stage.verb} ${fileName}`}
          onEnd={(job) => actions.end(item, job)}
        />
      )}
      {cancel}
    </div>
  );
}
