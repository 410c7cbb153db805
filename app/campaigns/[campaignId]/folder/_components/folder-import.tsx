"use client";

import { type ReactNode, useState } from "react";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { FileImporter } from "@/app/_components/upload/file-importer";
import type { ImportSource } from "@/app/_components/upload/use-imports";

export function FolderImport({ empty, ...source }: Omit<ImportSource, "kind"> & { empty: boolean }): ReactNode {
  // The import that fills the campaign must stay on the page, to show how it ended.
  const [offered] = useState(empty || source.jobs.some(({ fileKind }) => fileKind === "folder"));
  if (!offered) return null;
  return (
    <Card title="Import">
      <FileImporter
        {...source}
        kind="folder"
        noun="ZIP of a campaign folder"
        hint="It replaces the plan, so it is taken only while the campaign has no other records."
        next={
          <ButtonLink href={`/campaigns/${source.campaignId}`} size="small">
            Open the campaign
          </ButtonLink>
        }
      />
    </Card>
  );
}
