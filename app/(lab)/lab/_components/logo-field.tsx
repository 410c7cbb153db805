"use client";

import { type ReactNode, useRef, useState } from "react";
import { Field, useField } from "@/app/_components/form/field";
import { Button } from "@/app/_components/ui/button";
import { drawLogo } from "./draw-logo";
import { LogoImage } from "./logo-image";

export function LogoField({ name }: { name: string }): ReactNode {
  const { field, error, aria } = useField(name);
  const [unreadable, setUnreadable] = useState<string>();
  const chooser = useRef<HTMLInputElement>(null);

  async function take(file: File): Promise<void> {
    try {
      field.onChange({ png: await drawLogo(file) });
      setUnreadable(undefined);
    } catch {
      setUnreadable(`${file.name} could not be read as a picture. Choose a PNG, JPEG, SVG or WebP file.`);
    }
  }

  return (
    <Field
      id={aria.id}
      label="Logo"
      optional
      hint="A PNG, JPEG, SVG or WebP file. It is scaled to fit."
      error={unreadable ?? error}
    >
      <div className="flex flex-wrap items-center gap-3">
        <LogoImage logo={field.value} />
        <input
          {...aria}
          ref={chooser}
          hidden
          type="file"
          name={name}
          accept="image/png,image/jpeg,image/svg+xml,image/webp"
          onChange={({ target }) => {
            if (target.files?.[0]) void take(target.files[0]);
            target.value = "";
          }}
        />
        <Button aria-describedby={aria["aria-describedby"]} onClick={() => chooser.current!.click()}>
          Choose a picture
        </Button>
        {field.value && (
          <Button variant="ghost" onClick={() => field.onChange(null)}>
            Remove
          </Button>
        )}
      </div>
    </Field>
  );
}
