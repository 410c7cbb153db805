"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, use, useRef, useState } from "react";
import { Alert } from "./alert";
import { Button } from "./button";
import { CloseDialog } from "./dialog";

interface ShownOnceProps {
  label: string;
  secret: string;
  /** What to do with it. */
  children: ReactNode;
  /** Outside a dialog, what follows. */
  onDone?: () => void;
}

export function ShownOnce({ label, secret, children, onDone }: ShownOnceProps): ReactNode {
  const closeDialog = use(CloseDialog);
  const box = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  function copy(): void {
    box.current!.select();
    // `navigator.clipboard` needs HTTPS.
    setCopied(document.execCommand("copy"));
  }
  return (
    <div className="flex flex-col gap-4">
      <Alert tone="warning" title="This is shown only once.">
        {children}
      </Alert>
      <label className="flex flex-col gap-1.5 font-medium">
        {label}
        <textarea
          ref={box}
          readOnly
          autoFocus
          value={secret}
          rows={Math.max(2, secret.split("\n").length)}
          className="control resize-none font-mono text-[13px] font-normal break-all"
        />
      </label>
      <div className="flex justify-end gap-3">
        <Button icon={copied ? Check : Copy} onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </Button>
        <Button variant="primary" onClick={onDone ?? closeDialog!}>
          Done
        </Button>
      </div>
    </div>
  );
}
