"use client";

import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { createContext, type ReactNode, useState } from "react";
import { Button, type ButtonProps } from "./button";

/** Closes the dialog around a component. A form uses it once it has been saved. */
export const CloseDialog = createContext<(() => void) | null>(null);

export interface DialogProps {
  /** The button that opens it. */
  trigger: Pick<ButtonProps, "variant" | "size" | "icon" | "aria-label" | "title"> & { label: string };
  title: string;
  description: string;
  wide?: boolean;
  children: ReactNode;
}

export function Dialog({ trigger: { label, ...look }, children, ...frame }: DialogProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Radix.Root open={open} onOpenChange={setOpen}>
      <Radix.Trigger asChild>
        <Button {...look}>{label}</Button>
      </Radix.Trigger>
      <DialogWindow {...frame}>
        <CloseDialog value={() => setOpen(false)}>{children}</CloseDialog>
      </DialogWindow>
    </Radix.Root>
  );
}

interface DialogWindowProps extends Omit<DialogProps, "trigger"> {
  /** For contents that change their height. */
  atTop?: boolean;
  onClosed?: () => void;
}

/** What an open dialog shows. It belongs inside Radix's `Dialog.Root`. */
export function DialogWindow({ title, description, wide, atTop, onClosed, children }: DialogWindowProps): ReactNode {
  return (
    <Radix.Portal>
      <Radix.Overlay
        className={clsx(
          "fixed inset-0 z-40 grid justify-items-center overflow-y-auto bg-slate-900/40 p-4",
          atTop ? "items-start sm:pt-12" : "items-center",
        )}
      >
        <Radix.Content
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) => event.preventDefault()}
          onCloseAutoFocus={onClosed}
          className={clsx("relative w-full rounded-xl bg-white p-6 shadow-xl", wide ? "max-w-2xl" : "max-w-lg")}
        >
          <Radix.Title className="pr-8 text-lg font-semibold wrap-anywhere">{title}</Radix.Title>
          <Radix.Description className="mt-1 mb-5 text-slate-600">{description}</Radix.Description>
          {children}
          <Radix.Close asChild>
            <Button variant="ghost" size="small" icon={X} aria-label="Close" className="absolute top-5 right-4" />
          </Radix.Close>
        </Radix.Content>
      </Radix.Overlay>
    </Radix.Portal>
  );
}
