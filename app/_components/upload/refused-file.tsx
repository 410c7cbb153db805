import { type ReactNode, useState } from "react";
import type { Refusal } from "@/lib/formats/input-error";
import { Button } from "../ui/button";
import type { FileProps } from "./import-status";
import { MappingPanel } from "./mapping-panel";
import { RefusalView } from "./refusal-view";

/** A file that may only need mapping opens on its mapping screen. */
export function RefusedFile({ jobId, refusal, ...file }: FileProps & { jobId: string; refusal: Refusal }): ReactNode {
  const { kind, item, actions } = file;
  const [mapping, setMapping] = useState(Boolean(refusal.unmapped && item.uploadId));
  const dismiss = (
    <Button size="small" aria-label={`Dismiss ${item.fileName}`} onClick={() => actions.dismiss(item, jobId)}>
      Dismiss
    </Button>
  );
  if (mapping) return <MappingPanel {...file} refusal={refusal} onBack={() => setMapping(false)} dismiss={dismiss} />;
  return (
    <RefusalView
      refusal={refusal}
      onAnswer={(value) => actions.answer(item, jobId, value)}
      dismiss={
        <div className="flex flex-wrap justify-end gap-2">
          {item.uploadId && kind !== "folder" && !refusal.question && (
            <Button size="small" onClick={() => setMapping(true)}>
              Map columns
            </Button>
          )}
          {dismiss}
        </div>
      }
    />
  );
}
