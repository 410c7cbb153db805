"use client";

import type { ReactNode } from "react";
import type { ImportResult } from "@/lib/services/imports/import.job";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { ProgressBar } from "../ui/progress-bar";
import { DropZone, type DropZoneProps } from "./drop-zone";
import { JobProgress } from "./job-progress";
import { RefusalView } from "./refusal-view";
import { type FileImport, type ImportActions, type ImportSource, useImports } from "./use-imports";

interface FileImporterProps extends ImportSource, Omit<DropZoneProps, "onFiles"> {
  /** Offered once a file is in, such as a link to its effect. */
  next?: ReactNode;
}

export function FileImporter({ noun, hint, next, ...source }: FileImporterProps): ReactNode {
  const { items, start, actions } = useImports(source);
  return (
    <div className="flex flex-col gap-3">
      <DropZone noun={noun} hint={hint} onFiles={start} />
      {items.map((item) => (
        <ImportStatus key={item.key} {...{ item, actions, next }} campaignId={source.campaignId} />
      ))}
    </div>
  );
}

interface ImportStatusProps {
  campaignId: string;
  item: FileImport;
  actions: ImportActions;
  next: ReactNode;
}

function ImportStatus({ campaignId, item, actions, next }: ImportStatusProps): ReactNode {
  const { fileName, stage } = item;
  if (stage.is === "cancelled")
    return <Alert title={`The import of ${fileName} was cancelled.`}>Nothing was imported.</Alert>;
  if (stage.is === "stopped")
    return (
      <Alert tone="bad" title={`${fileName} could not be sent.`}>
        {stage.message}
      </Alert>
    );
  if (stage.is === "ended") {
    const { id, failure, result } = stage.job;
    if (failure)
      return (
        <RefusalView
          refusal={failure}
          onAnswer={(value) => actions.answer(item, id, value)}
          dismiss={
            <Button size="small" aria-label={`Dismiss ${fileName}`} onClick={() => actions.dismiss(item, id)}>
              Dismiss
            </Button>
          }
        />
      );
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
        <ProgressBar label={`Uploading ${fileName}`} fraction={stage.fraction} />
      ) : (
        <JobProgress
          campaignId={campaignId}
          jobId={stage.jobId}
          label={`Reading ${fileName}`}
          onEnd={(job) => actions.end(item, job)}
        />
      )}
      <Button size="small" aria-label={`Cancel ${fileName}`} onClick={() => actions.cancel(item)}>
        Cancel
      </Button>
    </div>
  );
}
