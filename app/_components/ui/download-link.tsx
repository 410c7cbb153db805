"use client";

import { parse } from "content-disposition";
import { LoaderCircle } from "lucide-react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { UNREACHABLE } from "../services/call-service";
import { saveFile } from "./save-file";

/** A larger file is ready on the server's disk by then, and the browser takes it with its own progress bar. */
const MOST_HELD_BYTES = 100e6;

/** Returns why there is no file, if there is none. */
async function download(href: string): Promise<string | undefined> {
  try {
    const response = await fetch(href);
    if (!response.ok) return (await response.json()).error.message;
    const name = parse(response.headers.get("Content-Disposition")!).parameters.filename!;
    if (Number(response.headers.get("Content-Length")) <= MOST_HELD_BYTES) saveFile(await response.blob(), name);
    else await response.body!.cancel().then(() => saveFile(href, name));
  } catch {
    return UNREACHABLE.message;
  }
}

interface DownloadLinkProps {
  href: string;
  className: string;
  icon: ReactNode;
  children: ReactNode;
}

/** A plain link shows nothing while the server makes its file, and hides the reason for a refusal. */
export function DownloadLink({ href, className, icon, children }: DownloadLinkProps): ReactNode {
  const [{ busy, trouble }, setState] = useState<{ busy?: boolean; trouble?: string }>({});
  async function start(event: MouseEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    setState({ busy: true });
    setState({ trouble: await download(href) });
  }
  return (
    <span className="inline-flex shrink-0 flex-col items-end gap-1">
      <a href={href} download aria-busy={busy} onClick={start} className={className}>
        {busy ? <LoaderCircle className="size-4 animate-spin" /> : icon}
        {children}
      </a>
      {busy && (
        <span role="status" className="sr-only">
          Making the file
        </span>
      )}
      {trouble && (
        <span role="alert" className="max-w-72 text-right text-[13px]/5 text-red-800">
          {trouble}
        </span>
      )}
    </span>
  );
}
