import { type ReactNode, useState } from "react";
import type { Refusal } from "@/lib/formats/input-error";
import { callService, type CallFailure } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { FilePanel, PanelPart, Pending } from "./file-panel";
import type { FileProps } from "./import-status";
import { MappingForm, type Reread } from "./mapping-form";
import { useUploadRead } from "./use-upload-read";

interface MappingPanelProps extends FileProps {
  refusal?: Refusal;
  onBack: () => void;
  dismiss: ReactNode;
}

const LISTS = ["mated", "non-mated"] as const;

function taskOf(refusal: Refusal | undefined): string {
  if (Object.keys(refusal?.unmapped?.unknownValues ?? {}).length > 0)
    return "Some of its words are not known. Say what they mean, under the columns.";
  // The rest of a cause is advice for the command line.
  const cause = refusal?.unmapped && refusal.problems[0]?.cause.split(". ")[0];
  return `${cause ? `It was not read: ${cause}. ` : ""}Say what each column holds.`;
}

export function MappingPanel({ campaignId, kind, item, actions, ...panel }: MappingPanelProps): ReactNode {
  const { refusal, onBack, dismiss } = panel;
  const upload = { campaignId, uploadId: item.uploadId! };
  const [headerless, setHeaderless] = useState<boolean>();
  const [trouble, setTrouble] = useState<CallFailure>();
  const { result: file, error } = useUploadRead("getFileColumns", { ...upload, headerless });

  const reread: Reread = async (input) => {
    const outcome = await callService("rereadImport", { ...upload, ...input });
    if (outcome.result) actions.follow(item, outcome.result.jobId, "Reading");
    return outcome.error;
  };

  return (
    <FilePanel
      title={`Map ${item.fileName}`}
      description={`${taskOf(refusal)} A preview comes next.`}
      actions={
        <>
          <Button size="small" onClick={onBack}>
            {refusal ? "See the problems" : "Back to the preview"}
          </Button>
          {dismiss}
        </>
      }
    >
      {file ? (
        <MappingForm
          campaignId={campaignId}
          file={{ ...file, unknownValues: { ...refusal?.unmapped?.unknownValues, ...file.unknownValues } }}
          onHeaderless={setHeaderless}
          reread={reread}
        />
      ) : (
        <Pending error={error} />
      )}
      {kind === "scores" && (
        <PanelPart
          title="Or is it a bare list of scores?"
          hint="Then the last field of each line is read, and nothing needs mapping."
        >
          <div className="flex flex-wrap gap-2">
            {LISTS.map((listOf) => (
              <Button key={listOf} size="small" onClick={async () => setTrouble(await reread({ options: { listOf } }))}>
                All are {listOf} scores
              </Button>
            ))}
          </div>
        </PanelPart>
      )}
      {trouble && <Alert tone="bad" title={trouble.message} />}
    </FilePanel>
  );
}
