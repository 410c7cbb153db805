"use client";

import { X } from "lucide-react";
import { useRouter } from "next/navigation";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { Button } from "@/app/_components/ui/button";

interface AddressDialogProps {
  title: string;
  description: string;
  /** The address without the dialog. */
  closeHref: string;
  children: ReactNode;
}

/** A dialog that the address opens, so that other pages can link to it. */
export function AddressDialog({ title, description, closeHref, children }: AddressDialogProps): ReactNode {
  const router = useRouter();
  const [opener] = useState(() => globalThis.document?.activeElement as HTMLElement | null | undefined);
  return (
    <Radix.Root open onOpenChange={() => router.replace(closeHref, { scroll: false })}>
      <Radix.Portal>
        <Radix.Overlay className="fixed inset-0 z-40 grid items-start justify-items-center overflow-y-auto bg-slate-900/40 p-4 sm:pt-12">
          <Radix.Content
            onInteractOutside={(event) => event.preventDefault()}
            onCloseAutoFocus={() => opener?.focus()}
            className="relative w-full max-w-2xl rounded-xl bg-white p-6 shadow-xl"
          >
            <Radix.Title className="pr-8 text-lg font-semibold wrap-anywhere">{title}</Radix.Title>
            <Radix.Description className="mt-1 mb-5 text-slate-600">{description}</Radix.Description>
            <div className="flex flex-col gap-4">{children}</div>
            <Radix.Close asChild>
              <Button variant="ghost" size="small" icon={X} aria-label="Close" className="absolute top-5 right-4" />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
