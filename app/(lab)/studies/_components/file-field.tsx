import { FileUp, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormContext } from "react-hook-form";
import { FieldNotes, type FieldProps, useField } from "@/app/_components/form/field";
import type { Outcome } from "@/app/_components/services/call-service";
import { Button } from "@/app/_components/ui/button";
import { ProgressBar } from "@/app/_components/ui/progress-bar";
import { uploadFile } from "@/app/api/upload-file";
import { ARRIVING } from "@/lib/services/studies/schemas";

export interface Upload {
  uploadId: string;
  sha256: string;
}

interface FileFieldProps extends FieldProps {
  /** What stands in while there is no file. */
  without: string;
  /** One for each button. `read` makes the field's value of the upload, which is otherwise the value itself. */
  kinds: { label: string; accept?: string; read?: (upload: Upload) => Promise<Outcome<unknown>> }[];
}

/** Sends a file as soon as it is chosen. One that is refused leaves the field as it was. */
export function FileField({ name, label, hint, without, kinds }: FileFieldProps): ReactNode {
  const { field, error, aria } = useField(name);
  const { clearErrors } = useFormContext();
  const [fileName, setFileName] = useState("");
  const [fraction, setFraction] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const arriving = field.value === ARRIVING;

  async function choose(file: File, { read }: FileFieldProps["kinds"][number]): Promise<void> {
    const before: unknown = field.value;
    field.onChange(ARRIVING);
    setRefusal(undefined);
    setFraction(0);
    try {
      const { uploadId, sha256 } = await uploadFile(undefined, file, { onProgress: setFraction });
      const outcome = (await read?.({ uploadId, sha256 })) ?? { result: { uploadId, sha256 }, error: undefined };
      if (outcome.error) throw new Error(outcome.error.message);
      field.onChange(outcome.result);
      setFileName(file.name);
    } catch (failure) {
      field.onChange(before);
      setRefusal((failure as Error).message);
    }
    clearErrors(name);
  }

  return (
    <fieldset aria-describedby={aria["aria-describedby"]} className="min-w-0">
      <legend className="mb-1.5 font-medium">{label}</legend>
      <div className="flex min-h-12 flex-wrap items-center gap-2 rounded-md border border-slate-300 px-3 py-1.5">
        {arriving ? (
          <ProgressBar label={fraction < 1 ? "Uploading" : "Reading"} fraction={fraction < 1 ? fraction : null} />
        ) : (
          <p role="status" className="min-w-0 flex-1 basis-32 wrap-anywhere">
            {field.value ? fileName : without}
          </p>
        )}
        {kinds.map((kind) => (
          <label
            key={kind.label}
            className="inline-flex h-8 cursor-pointer items-center gap-1.5 rounded-md border border-slate-300 px-2.5 text-[13px] font-medium shadow-xs outline-offset-2 outline-accent hover:bg-slate-50 has-focus-visible:outline-2 has-disabled:opacity-50"
          >
            <FileUp className="size-4" />
            {kind.label}
            <input
              type="file"
              name={name}
              accept={kind.accept}
              disabled={arriving}
              className="sr-only"
              onChange={({ target }) => {
                if (target.files?.[0]) void choose(target.files[0], kind);
                target.value = "";
              }}
            />
          </label>
        ))}
        {field.value && !arriving && (
          <Button
            variant="ghost"
            size="small"
            icon={X}
            aria-label={`Remove ${fileName}`}
            onClick={() => field.onChange(null)}
          />
        )}
      </div>
      <div aria-live="polite">
        <FieldNotes id={aria.id} hint={hint} error={refusal ?? error} />
      </div>
    </fieldset>
  );
}
