"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { ActionsTd, ActionsTh, Table, Td, Th } from "@/app/_components/table/table";
import { Button } from "@/app/_components/ui/button";
import { downloadName } from "@/lib/services/download-name";
import type { MappingView } from "@/lib/services/imports/list-mappings";
import { KIND_LABELS } from "./imports-table";

/** The file that the command line's `--mapping` takes. */
function download({ name, kind, mapping }: MappingView): void {
  const text = `${JSON.stringify({ kind, ...mapping }, null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: downloadName(name, "mapping.json") }).click();
  URL.revokeObjectURL(href);
}

export function MappingsTable({ mappings }: { mappings: MappingView[] }): ReactNode {
  return (
    <Table label="Saved mappings">
      <thead>
        <tr>
          <Th>Name</Th>
          <Th>Kind</Th>
          <Th>Columns</Th>
          <Th>Saved by</Th>
          <ActionsTh />
        </tr>
      </thead>
      <tbody>
        {mappings.map((row) => (
          <tr key={row.id} className="bg-white">
            <Td className="font-medium wrap-anywhere">{row.name}</Td>
            <Td>{KIND_LABELS[row.kind]}</Td>
            <Td className="text-[13px] wrap-anywhere text-slate-600">
              {Object.entries(row.mapping.columns ?? {})
                .flatMap(([column, target]) => (target ? `${column} → ${target}` : []))
                .join(", ")}
            </Td>
            <Td>{row.savedBy}</Td>
            <ActionsTd>
              <FormDialog
                trigger={rowTrigger("Remove", row.name)}
                title={`Remove ${row.name}?`}
                description="It goes for the whole lab. Files that were imported with it stay as they are."
                service="removeMapping"
                defaultValues={{ mappingId: row.id }}
              />
              <Button
                variant="ghost"
                size="small"
                icon={Download}
                aria-label={`Download ${row.name}`}
                title="For the command line’s --mapping"
                onClick={() => download(row)}
              />
            </ActionsTd>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
