"use client";

import { Download } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { FormDialog } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { saveFile } from "@/app/_components/ui/save-file";

/** The browser does not tell a page that a download has ended, so the server is asked until `lastId` changes. */
export function DownloadDialog({ lastId }: { lastId: string | null }): ReactNode {
  const router = useRouter();
  const [lastAtStart, setLastAtStart] = useState<string | null>();
  const downloading = lastAtStart === lastId;
  useEffect(() => {
    if (!downloading) return;
    const timer = setInterval(() => router.refresh(), 2000);
    return () => clearInterval(timer);
  }, [downloading, router]);

  function start({ ticket }: { ticket: string }): string {
    saveFile(`/api/backup?ticket=${ticket}`, "");
    setLastAtStart(lastId);
    return "/backups";
  }

  return (
    <FormDialog
      trigger={{ label: "Download a backup", variant: "primary", icon: Download }}
      title="Download a backup"
      description="It holds the crew’s names, every vendor’s data and the key that signs your reports, unencrypted."
      submitLabel="Download"
      service="requestBackup"
      defaultValues={{ password: "" }}
      redirectTo={start}
    >
      <TextField name="password" label="Your password" type="password" autoComplete="current-password" />
    </FormDialog>
  );
}
