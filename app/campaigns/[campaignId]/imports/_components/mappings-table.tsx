"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Button } from "@/app/_components/ui/button";
import { saveFile } from "@/app/_components/ui/save-file";
import { downloadName } from "@/lib/services/download-name";
import type { MappingView } from "@/lib/services/imports/list-mappings";
import { KIND_LABELS } from "./imports-table";

/** The file that the command line's `--mapping` takes. */
function download({ name, kind, mapping }: MappingView): void {
  const text = `${JSON.stringify({ kind, ...mapping }, null, 2)}\n`;
  saveFile(new Blob([text], { type: "application/json" }), downloadName(name, "mapping.json"));
}

function columnsOf({ mapping }: MappingView): string {
  return Object.entries(mapping.columns ?? {})
    .flatMap(([column, target]) => (target ? `${column} → ${target}` : []))
    .join(", ");
}

const COLUMNS: Column<MappingView>[] = [
  {
    id: "name",
    header: "Name",
    value: ({ name }) => name,
    cell: ({ name }) => <p className="min-w-28 font-medium wrap-anywhere">{name}</p>,
  },
  { id: "kind", header: "Kind", facet: true, value: ({ kind }) => KIND_LABELS[kind] },
  {
    id: "columns",
    header: "Columns",
    value: columnsOf,
    cell: (row) => <p className="text-[13px] wrap-anywhere text-slate-600">{columnsOf(row)}</p>,
  },
  { id: "by", header: "Saved by", value: ({ savedBy }) => savedBy },
];

export function MappingsTable({ mappings }: { mappings: MappingView[] }): ReactNode {
  return (
    <DataTable
      id="mappings"
      label="Saved mappings"
      columns={COLUMNS}
      rows={mappings}
      rowKey={({ id }) => id}
      actions={(row) => (
        <>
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
        </>
      )}
    />
  );
}
