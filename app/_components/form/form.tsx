"use client";

import { zodResolver } from "@hookform/resolvers/zod";
import clsx from "clsx";
import { CircleCheck } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { type FieldErrors, type FieldValues, FormProvider, get, useForm } from "react-hook-form";
import type { ZodType } from "zod";
import type { CallFailure } from "../services/call-service";
import { Alert } from "../ui/alert";
import { Button } from "../ui/button";
import { CloseDialog } from "../ui/dialog";
import { useHydrated } from "../ui/use-hydrated";
import { TheirChanges } from "./their-changes";
import { UnsavedNotice } from "./unsaved-notice";

/** `next` is what the form holds after a save. */
export type Submission = { error: CallFailure } | { error?: undefined; next: FieldValues };

export interface FormProps {
  /** Checks the values before they are sent. Only a client component can pass it. The server checks in any case. */
  schema?: ZodType<FieldValues, FieldValues>;
  defaultValues: FieldValues;
  submitLabel: string;
  /** Shown beside the button after a save that stays on the page. */
  savedMessage?: string;
  /** Keeps the button busy while the next page loads. */
  busy?: boolean;
  /** For a form that fills a card: its button stays in view, leaving asks first, and a conflict is merged. */
  long?: boolean;
  onSubmit: (values: FieldValues) => Promise<Submission>;
  children?: ReactNode;
}

/** Whatever goes wrong, what was typed stays. Most forms want `ServiceForm`, which is built on this. */
export function Form({
  schema,
  defaultValues,
  submitLabel,
  savedMessage,
  busy,
  long,
  onSubmit,
  children,
}: FormProps): ReactNode {
  const form = useForm({ defaultValues, resolver: schema && zodResolver(schema, undefined, { raw: true }) });
  const { isSubmitting, isDirty } = form.formState;
  const [outcome, setOutcome] = useState<CallFailure | "saved">();
  const closeDialog = use(CloseDialog);
  const hydrated = useHydrated();

  /** Puts each message at its field. One that has no field goes above the button, so that none is lost. */
  function refuse(failure: CallFailure, element: HTMLFormElement): void {
    const faults = Object.entries(failure.fields);
    const placed = faults.filter(([name]) => element.elements.namedItem(name));
    placed.forEach(([name, message], index) => form.setError(name, { message }, { shouldFocus: index === 0 }));
    if (placed.length === 0 || placed.length < faults.length) setOutcome(failure);
  }

  async function submit(values: FieldValues, element: HTMLFormElement): Promise<void> {
    const submission = await onSubmit(values);
    if (submission.error) return refuse(submission.error, element);
    form.reset(submission.next);
    setOutcome("saved");
    closeDialog?.();
  }

  return (
    <FormProvider {...form}>
      <form
        noValidate
        onSubmit={(event) => {
          const element = event.currentTarget;
          const send = (): Promise<void> => submit(form.getValues(), element);
          const shown = (errors: FieldErrors): boolean =>
            [...new FormData(element).keys()].some((name) => get(errors, name));
          setOutcome(undefined);
          // A fault that no field shows would make the button seem dead, so the server gets to name it.
          void form.handleSubmit(send, (errors) => shown(errors) || send())(event);
        }}
      >
        {/* Before the script runs, the browser would send the fields itself, passwords included, in the address. */}
        <fieldset disabled={!hydrated} className="flex min-w-0 flex-col gap-4">
          {children}
          <div
            className={clsx(
              "flex flex-col gap-4",
              long && "sticky bottom-0 z-10 -mx-5 mt-1 -mb-5 border-t bg-white px-5 pt-2 pb-3",
            )}
          >
            {typeof outcome === "object" &&
              (long && outcome.code === "conflict" ? (
                <TheirChanges saved={defaultValues} refusal={outcome.message} />
              ) : (
                <Failure failure={outcome} />
              ))}
            <div className="mt-1 flex items-center justify-end gap-3">
              <p role="status" className="flex items-center gap-1.5 text-slate-600">
                {long && <UnsavedNotice />}
                {outcome === "saved" && savedMessage && !isDirty && (
                  <>
                    <CircleCheck className="size-4" />
                    {savedMessage}
                  </>
                )}
              </p>
              {closeDialog && <Button onClick={closeDialog}>Cancel</Button>}
              <Button type="submit" variant="primary" busy={isSubmitting || busy}>
                {submitLabel}
              </Button>
            </div>
          </div>
        </fieldset>
      </form>
    </FormProvider>
  );
}

function Failure({ failure }: { failure: CallFailure }): ReactNode {
  return (
    <Alert tone="bad" title={failure.message}>
      {failure.code === "signed-out" && (
        <a href="/sign-in" target="_blank" className="underline">
          Sign in in a new tab, which keeps what you typed here
        </a>
      )}
    </Alert>
  );
}
