"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, use, useEffect, useRef, useState } from "react";
import type { FieldValues } from "react-hook-form";
import { callService, type InputOf, type ResultOf, type ServiceName } from "../services/call-service";
import { CloseDialog } from "../ui/dialog";
import { Form, type Submission } from "./form";
import type { ServiceFormProps } from "./service-form";

interface ShownOnceFormProps<Name extends ServiceName> extends Omit<ServiceFormProps<Name>, "redirectTo"> {
  /** Takes the form's place once it is saved. */
  show: (result: ResultOf<Name>) => ReactNode;
}

/** A form whose answer is a secret. Its dialog stays open, and the page is refreshed only once the secret is put away. */
export function ShownOnceForm<Name extends ServiceName>({
  service,
  show,
  ...form
}: ShownOnceFormProps<Name>): ReactNode {
  const router = useRouter();
  const closeDialog = use(CloseDialog);
  const [result, setResult] = useState<ResultOf<Name>>();
  const saved = useRef(false);
  useEffect(() => () => void (saved.current && router.refresh()), [router]);

  async function submit(values: FieldValues): Promise<Submission> {
    const outcome = await callService(service, values as InputOf<Name>);
    if (outcome.error) return outcome;
    saved.current = true;
    setResult(outcome.result);
    return { next: values };
  }

  if (result) return show(result);
  return (
    <CloseDialog value={closeDialog && (() => saved.current || closeDialog())}>
      <Form {...form} defaultValues={form.defaultValues as FieldValues} onSubmit={submit} />
    </CloseDialog>
  );
}
