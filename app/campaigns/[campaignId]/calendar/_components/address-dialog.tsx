"use client";

import { useRouter } from "next/navigation";
import { Dialog as Radix } from "radix-ui";
import { type ReactNode, useState } from "react";
import { DialogWindow } from "@/app/_components/ui/dialog";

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
      <DialogWindow wide atTop {...{ title, description }} onClosed={() => opener?.focus()}>
        <div className="flex flex-col gap-4">{children}</div>
      </DialogWindow>
    </Radix.Root>
  );
}
