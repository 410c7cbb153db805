"use client";

import { type ReactNode, useEffect } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import { useHydrated } from "../ui/use-hydrated";
import { SelectField } from "./choice-fields";
import type { FieldProps } from "./field";

/** Starts at the browser's zone unless the form names one. */
export function TimeZoneField(props: FieldProps): ReactNode {
  const { setValue } = useFormContext();
  const zone: string | undefined = useWatch({ name: props.name });
  useEffect(() => {
    if (!zone) setValue(props.name, new Intl.DateTimeFormat().resolvedOptions().timeZone);
  }, [zone, props.name, setValue]);
  // The browser's list differs from the server's, and may lack the zone in use.
  const zones = new Set([zone ?? "UTC", "UTC", ...(useHydrated() ? Intl.supportedValuesOf("timeZone") : [])]);
  return (
    <SelectField
      {...props}
      choices={[...zones].sort().map((value) => ({ value, label: value.replaceAll("_", " ") }))}
    />
  );
}
