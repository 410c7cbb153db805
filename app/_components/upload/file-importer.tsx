"use client";

import type { ReactNode } from "react";
import { DropZone, type DropZoneProps } from "./drop-zone";
import { ImportStatus } from "./import-status";
import { type ImportSource, useImports } from "./use-imports";

interface FileImporterProps extends ImportSource, Omit<DropZoneProps, "onFiles"> {
  /** Offered once a file is in, such as a link to its effect. */
  next?: ReactNode;
}

export function FileImporter({ noun, hint, next, ...source }: FileImporterProps): ReactNode {
  const { items, start, actions } = useImports(source);
  const { campaignId, kind } = source;
  return (
    <div className="flex flex-col gap-3">
      <DropZone noun={noun} hint={hint} onFiles={start} />
      {items.map((item) => (
        <ImportStatus key={item.key} {...{ campaignId, kind, item, actions, next }} />
      ))}
    </div>
  );
}
