"use client";

import { Download, Files } from "lucide-react";
import type { ReactNode } from "react";
import { FormDialog, ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { TextField } from "@/app/_components/form/text-fields";
import { RecordHistory } from "@/app/_components/history/record-history";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Badge } from "@/app/_components/ui/badge";
import { ButtonLink } from "@/app/_components/ui/button";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { Hash } from "@/app/_components/ui/hash";
import { LocalTime } from "@/app/_components/ui/local-time";
import type { ImportView } from "@/lib/services/imports/list-imports";

export const KIND_LABELS: Record<ImportView["kind"], string> = {
  crew: "Crew",
  folder: "Folder",
  log: "Log",
  scores: "Scores",
  vendor: "Vendor’s data",
};

function statusOf({ withdrawnAt, pilot }: ImportView): string {
  return withdrawnAt ? "Withdrawn" : pilot ? "Pilot" : "In use";
}

const COLUMNS: Column<ImportView>[] = [
  {
    id: "file",
    header: "File",
    value: ({ name }) => name,
    cell: ({ name, withdrawalReason }) => (
      <div className="min-w-32 wrap-anywhere">
        <p className="font-medium">{name}</p>
        {withdrawalReason && <p className="text-[13px] text-slate-600">{withdrawalReason}</p>}
      </div>
    ),
  },
  { id: "kind", header: "Kind", facet: true, value: ({ kind }) => KIND_LABELS[kind] },
  {
    id: "status",
    header: "Status",
    facet: true,
    value: statusOf,
    cell: (row) =>
      row.withdrawnAt || row.pilot ? <Badge>{statusOf(row)}</Badge> : <span className="whitespace-nowrap">In use</span>,
  },
  { id: "rows", header: "Rows", numeric: true, value: ({ rows }) => rows },
  { id: "people", header: "People", numeric: true, minor: true, value: ({ people }) => people },
  {
    id: "source",
    header: "Source",
    value: ({ supplier, sdkVersion }) => [supplier, sdkVersion && `SDK ${sdkVersion}`].filter(Boolean).join(", "),
    cell: ({ supplier, sdkVersion }) => (
      <div className="min-w-20 wrap-anywhere">
        {supplier || (!sdkVersion && "–")}
        {sdkVersion && <p className="text-[13px] text-slate-600">SDK {sdkVersion}</p>}
      </div>
    ),
  },
  {
    id: "hash",
    header: "SHA-256",
    minor: true,
    value: ({ sha256 }) => sha256,
    cell: ({ sha256 }) => <Hash value={sha256} />,
  },
  {
    id: "imported",
    header: "Imported",
    minor: true,
    value: ({ createdAt, importedBy }) => `${new Date(createdAt).toISOString()} by ${importedBy}`,
    cell: ({ createdAt, importedBy }) => (
      <>
        <LocalTime at={createdAt} />
        <p className="text-[13px] wrap-anywhere text-slate-600">{importedBy}</p>
      </>
    ),
  },
];

function editSource({ id, campaignId, version, name, kind, supplier, sdkVersion }: ImportView): ReactNode {
  return (
    <FormDialog
      trigger={rowTrigger("Source", name)}
      title={`Where ${name} came from`}
      description="The report names the source of each file."
      service="setImportSource"
      submitLabel="Save"
      defaultValues={{ campaignId, importId: id, version, supplier, sdkVersion }}
    >
      <TextField name="supplier" label="Supplied by" optional />
      {kind !== "crew" && <TextField name="sdkVersion" label="SDK version" optional />}
    </FormDialog>
  );
}

function withdraw({ id, campaignId, version, name, kind, withdrawnAt }: ImportView): ReactNode {
  if (withdrawnAt || kind === "crew" || kind === "folder") return null;
  return (
    <ReasonDialog
      trigger={rowTrigger("Withdraw", name)}
      title={`Withdraw ${name}?`}
      description="Its rows stop counting and the results are computed again. The file stays on record."
      service="withdrawImport"
      defaultValues={{ campaignId, importId: id, version }}
    />
  );
}

export function ImportsTable({ imports, mayImport }: { imports: ImportView[]; mayImport: boolean }): ReactNode {
  return (
    <DataTable
      id="imports"
      label="Imports"
      columns={COLUMNS}
      rows={imports}
      rowKey={({ id }) => id}
      defaultSort="-imported"
      actions={(row) => (
        <>
          {mayImport && editSource(row)}
          {mayImport && withdraw(row)}
          {mayImport && row.kind !== "folder" && (
            <ButtonLink
              download
              href={`/api/campaigns/${row.campaignId}/imports/${row.id}`}
              variant="ghost"
              size="small"
              icon={Download}
            >
              <span className="sr-only">Download {row.name}</span>
            </ButtonLink>
          )}
          <RecordHistory compact campaignId={row.campaignId} type="import" id={row.id} name={row.name} />
        </>
      )}
      empty={
        <EmptyState icon={Files} title="Nothing imported yet">
          Each file that an evaluator imports is listed here with its hash and its number of rows.
        </EmptyState>
      }
    />
  );
}
