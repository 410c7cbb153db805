"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useTransition } from "react";
import type { FieldValues } from "react-hook-form";
import {
  callService,
  type InputOf,
  newIdempotencyKey,
  type ResultOf,
  type ServiceName,
} from "../services/call-service";
import { Form, type FormProps, type Submission } from "./form";

type Draft<Value> = Value extends unknown[]
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Draft<Value[Key]> }
    : Value;

export interface ServiceFormProps<Name extends ServiceName> extends Omit<
  FormProps,
  "defaultValues" | "onSubmit" | "busy"
> {
  service: Name;
  /** Where the fields start, and the inputs that have no field, such as `campaignId` and `version`. */
  defaultValues: Draft<InputOf<Name>>;
  /** Where to go after a save. Otherwise the page is refreshed in place. */
  redirectTo?: string | ((result: ResultOf<Name>, input: InputOf<Name>) => string | Promise<string>);
}

/** A form whose values are a service's input. A server page can use it as it is, with fields as its children. */
export function ServiceForm<Name extends ServiceName>({
  service,
  redirectTo,
  ...form
}: ServiceFormProps<Name>): ReactNode {
  const router = useRouter();
  const [loading, startLoading] = useTransition();
  const unsaved = useRef<{ body: string; key: string }>(null);

  async function submit(values: FieldValues): Promise<Submission> {
    // The same values sent again carry the same key, so a lost answer cannot cause a second write.
    const body = JSON.stringify(values);
    if (unsaved.current?.body !== body) unsaved.current = { body, key: newIdempotencyKey() };
    const input = values as InputOf<Name>;
    const outcome = await callService(service, input, unsaved.current.key);
    // The page then gives the form the record as it now is.
    if (outcome.error?.code === "conflict" && form.long) router.refresh();
    if (outcome.error) return outcome;
    unsaved.current = null;

    const result = outcome.result as ResultOf<Name>;
    const target = typeof redirectTo === "function" ? await redirectTo(result, input) : redirectTo;
    startLoading(() => (target ? router.push(target) : router.refresh()));
    // The next edit builds on this one. The version never comes from a refresh, which could bring someone else's.
    const version = (result as { version?: number } | null)?.version;
    return { next: { ...values, ...(version && { version }), ...("reason" in values && { reason: "" }) } };
  }

  return <Form {...form} defaultValues={form.defaultValues as FieldValues} busy={loading} onSubmit={submit} />;
}
