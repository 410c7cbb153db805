import { type ReactNode, useState } from "react";
import { type FieldValues, useWatch } from "react-hook-form";
import type { PreviewView } from "@/lib/services/imports/get-import-preview";
import { Form, type Submission } from "../form/form";
import { FieldRow } from "../form/form-layout";
import { TextField } from "../form/text-fields";
import { callService } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { Hash } from "../ui/hash";
import { FilePanel, PanelPart, Pending } from "./file-panel";
import type { FileProps } from "./import-status";
import { MappingPanel } from "./mapping-panel";
import { PreviewFigures, SampleRows } from "./preview-figures";
import { UnknownCodes } from "./unknown-codes";
import { useUploadRead } from "./use-upload-read";

export function PreviewPanel(file: FileProps): ReactNode {
  const { campaignId, kind, item, actions } = file;
  const upload = { campaignId, uploadId: item.uploadId! };
  const { result: preview, error } = useUploadRead("getImportPreview", upload);
  const [mapping, setMapping] = useState(false);
  const discard = (
    <Button size="small" aria-label={`Discard ${item.fileName}`} onClick={() => actions.drop(item, "discarded")}>
      Discard
    </Button>
  );
  if (mapping) return <MappingPanel {...file} onBack={() => setMapping(false)} dismiss={discard} />;

  async function commit(values: FieldValues): Promise<Submission> {
    const outcome = await callService("commitImport", { ...upload, ...values, jobId: preview!.jobId });
    if (outcome.error) return outcome;
    actions.follow(item, outcome.result.jobId, "Importing");
    return { next: values };
  }

  return (
    <FilePanel
      title={`Preview of ${item.fileName}`}
      description={
        preview && (
          <>
            Nothing has changed yet. Layout: {preview.layout}. SHA-256: <Hash value={preview.sha256} />
          </>
        )
      }
      actions={
        <>
          <Button size="small" onClick={() => setMapping(true)}>
            Map columns
          </Button>
          {discard}
        </>
      }
    >
      {preview ? (
        <>
          <Notices preview={preview} />
          <PreviewFigures preview={preview} />
          <UnknownCodes {...file} preview={preview} />
          <PanelPart title="A few rows, as they were understood">
            <SampleRows rows={preview.sample} />
          </PanelPart>
          <Form
            defaultValues={{ supplier: preview.supplier, sdkVersion: preview.sdkVersion }}
            submitLabel="Import"
            onSubmit={commit}
          >
            <FieldRow>
              <TextField
                name="supplier"
                label="Supplied by"
                hint="The report names the source of each file."
                optional
              />
              {kind !== "crew" && <SdkField toeSdk={preview.toeSdk} />}
            </FieldRow>
          </Form>
        </>
      ) : (
        <Pending error={error} />
      )}
    </FilePanel>
  );
}

function Notices({ preview: { revised, mappingName, options, effect } }: { preview: PreviewView }): ReactNode {
  const constants = Object.entries(options.mapping?.constants ?? {}).map(([column, value]) => `${column} is ${value}`);
  return (
    <>
      {revised && (
        <Alert tone="warning" title="The campaign changed after the preview, so the file was not imported.">
          This is what it would do now.
        </Alert>
      )}
      {mappingName && (
        <Alert title={`Read with the lab’s mapping “${mappingName}”.`}>
          {constants.length > 0 && `It says that in every row ${constants.join(", and ")}.`}
        </Alert>
      )}
      {effect.warnings.map((warning) => (
        <Alert key={warning} tone="warning" title={warning} />
      ))}
    </>
  );
}

function SdkField({ toeSdk }: { toeSdk: string }): ReactNode {
  const given = (useWatch({ name: "sdkVersion" }) as string).trim();
  const differs = toeSdk && given && given !== toeSdk;
  const hint = differs ? (
    <strong className="font-medium text-amber-800">
      This is not the ToE’s SDK, which is {toeSdk}. Another version’s results may not hold for the ToE.
    </strong>
  ) : (
    toeSdk && `The ToE names ${toeSdk}.`
  );
  return <TextField name="sdkVersion" label="SDK version" hint={hint} optional />;
}
