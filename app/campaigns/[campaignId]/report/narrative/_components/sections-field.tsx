"use client";

import { ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import { Button } from "@/app/_components/ui/button";

export function SectionsField(): ReactNode {
  const { fields, append, remove, swap } = useFieldArray({ name: "narrative.sections" });
  return (
    <>
      {fields.map(({ id }, at) => (
        <div
          key={id}
          role="group"
          aria-label={`Section ${at + 1}`}
          className="flex flex-col gap-3 rounded-lg border p-4"
        >
          <TextField name={`narrative.sections.${at}.title`} label="Heading" />
          <TextAreaField name={`narrative.sections.${at}.text`} label="Text" rows={4} />
          <div className="-mb-1 flex justify-end gap-1">
            {at > 0 && (
              <Button variant="ghost" size="small" icon={ArrowUp} onClick={() => swap(at, at - 1)}>
                Move up
              </Button>
            )}
            <Button variant="ghost" size="small" icon={X} onClick={() => remove(at)}>
              Remove
            </Button>
          </div>
        </div>
      ))}
      <Button size="small" icon={Plus} className="self-start" onClick={() => append({ title: "", text: "" })}>
        Add section
      </Button>
    </>
  );
}
