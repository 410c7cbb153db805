"use client";

import { lowerCase, upperFirst } from "es-toolkit";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { type FieldValues, useFormContext } from "react-hook-form";
import { Alert } from "../ui/alert";
import { mergeEdits } from "./edits";

function labelOf(form: HTMLFormElement, path: string): string {
  const control = form.elements.namedItem(path);
  const label = control instanceof Element && (control as HTMLInputElement).labels?.[0]?.textContent;
  return label || upperFirst(lowerCase(path.split(".").at(-1)!));
}

/** After a refused save, brings what someone else saved into the form, and says what that was. Nothing is sent by itself. */
export function TheirChanges({ saved, refusal }: { saved: FieldValues; refusal: string }): ReactNode {
  const { getValues, reset, formState } = useFormContext();
  const opened = formState.defaultValues!;
  const place = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState<string[]>();

  useEffect(() => {
    if (!(saved.version > opened.version)) return;
    const form = place.current!.closest("form")!;
    const { values, theirs } = mergeEdits(opened, getValues(), saved);
    reset(saved);
    reset(values, { keepDefaultValues: true });
    setLines(
      theirs.map(({ path, value, stays }) => {
        const change = typeof value === "object" ? "was changed" : `was saved as “${value}”`;
        return `${labelOf(form, path)} ${change}.${stays ? " Yours will replace it." : ""}`;
      }),
    );
  }, [saved, opened, getValues, reset]);

  return (
    <div ref={place}>
      <Alert
        tone="bad"
        title={lines ? "Someone else changed this after you opened it, so nothing was saved." : refusal}
      >
        {lines && (
          <>
            <p>The form now holds their changes and yours. Check it, and save again.</p>
            <ul tabIndex={0} className="mt-1 max-h-30 list-inside list-disc overflow-y-auto">
              {lines.map((line, at) => (
                <li key={at}>{line}</li>
              ))}
            </ul>
          </>
        )}
      </Alert>
    </div>
  );
}
