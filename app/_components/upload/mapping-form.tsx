import { type ReactNode, useState } from "react";
import type { FieldValues } from "react-hook-form";
import { uploadFile } from "@/app/api/upload-file";
import type { Mapping } from "@/lib/formats/mapping";
import { TARGET_COLUMNS } from "@/lib/formats/target-columns";
import type { FileColumns } from "@/lib/services/imports/get-file-columns";
import { Field } from "../form/field";
import { Form, type Submission } from "../form/form";
import { TextField } from "../form/text-fields";
import { type CallFailure, callService, type InputOf } from "../services/call-service";
import { Alert } from "../ui/alert";
import { ColumnsTable } from "./columns-table";
import { PanelPart } from "./file-panel";
import { MappingDetails, ValueChoices } from "./mapping-details";
import { lackingColumns, mappedTargets, tidyMapping } from "./mapping-rules";

export type Reread = (
  input: Omit<InputOf<"rereadImport">, "campaignId" | "uploadId">,
) => Promise<CallFailure | undefined>;

interface MappingFormProps {
  campaignId: string;
  file: FileColumns;
  onHeaderless: (headerless: boolean) => void;
  reread: Reread;
}

const failure = (message: string): Submission => ({ error: { code: "invalid", message, fields: {} } });

export function MappingForm({ campaignId, file, onHeaderless, reread }: MappingFormProps): ReactNode {
  const [mapping, setMapping] = useState<Mapping>(file.guess);
  const [subjects, setSubjects] = useState<File>();
  const targets = TARGET_COLUMNS[file.kind];
  const lacking = lackingColumns(targets, mapping).map(({ label }) => label);
  const editor = { file, mapping, onChange: setMapping };

  async function submit(values: FieldValues): Promise<Submission> {
    let subjectsFile;
    try {
      subjectsFile = subjects && (await uploadFile(campaignId, subjects));
    } catch (error) {
      return failure((error as Error).message);
    }
    const { kind, headerKey } = file;
    const [name, tidy] = [values.saveAs.trim(), tidyMapping(mapping)];
    const saved = name ? await callService("saveMapping", { name, kind, headerKey, mapping: tidy }) : null;
    const error = saved?.error ?? (await reread({ options: { mapping: tidy }, subjectsFile }));
    return error ? { error } : { next: values };
  }

  return (
    <Form defaultValues={{ saveAs: file.mappingName }} submitLabel="Preview" onSubmit={submit}>
      <PanelPart
        title="Columns"
        hint={file.kind === "crew" ? "What could be a name or a contact is masked." : undefined}
      >
        <ColumnsTable {...editor} />
        <label className="mt-3 flex items-center gap-2">
          <input
            type="checkbox"
            className="size-4 accent-accent"
            checked={mapping.headerless ?? false}
            onChange={({ target }) => onHeaderless(target.checked)}
          />
          The file has no header row
        </label>
      </PanelPart>
      {lacking.length > 0 && <Alert tone="warning" title={`No column holds: ${lacking.join(", ")}.`} />}
      <ValueChoices {...editor} />
      <MappingDetails {...editor} />
      {mappedTargets(targets, mapping).some(({ isTemplate }) => isTemplate) && (
        <Field
          id={`subjects-${file.kind}`}
          label="Table of subjects"
          hint="Where the names do not say whose they are: a second file with the columns template and subject, and perhaps instance."
          optional
        >
          <input
            id={`subjects-${file.kind}`}
            type="file"
            className="file:mr-3 file:rounded-md file:border file:border-slate-300 file:px-2.5 file:py-1.5 file:font-medium"
            onChange={({ target }) => setSubjects(target.files?.[0])}
          />
        </Field>
      )}
      <div className="max-w-md">
        <TextField
          name="saveAs"
          label="Save the mapping as"
          hint="The lab’s next file with these columns is then read the same way."
          optional
        />
      </div>
    </Form>
  );
}
