"use client";

import type { ReactNode } from "react";
import { type Column, timeColumn } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import type { AuditEntryView } from "@/lib/services/audit/list-audit-entries";
import { describeChanges, inWords } from "./changes";

const LINES_SHOWN = 3;

function Changes({ lines }: { lines: string[] }): ReactNode {
  const paragraphs = lines.map((line) => <p key={line}>{line}</p>);
  return (
    <div className="max-w-md min-w-48 text-[13px]/5 wrap-anywhere">
      {lines.length <= LINES_SHOWN ? (
        paragraphs
      ) : (
        <details>
          <summary>
            {lines[0]} <span className="link whitespace-nowrap">and {lines.length - 1} more</span>
          </summary>
          {paragraphs.slice(1)}
        </details>
      )}
    </div>
  );
}

const COLUMNS: Column<AuditEntryView>[] = [
  { id: "entry", header: "Entry", numeric: true, value: ({ position }) => position },
  timeColumn("when", "When", ({ at }) => at),
  { id: "who", header: "Who", facet: true, value: ({ actor }) => actor?.name ?? null },
  { id: "action", header: "Action", facet: true, value: ({ action }) => inWords(action) },
  {
    id: "change",
    header: "Change",
    value: (entry) => describeChanges(entry).join("; "),
    cell: (entry) => <Changes lines={describeChanges(entry)} />,
  },
  { id: "reason", header: "Reason", value: ({ reason }) => reason ?? null },
];

export function HistoryTable({ entries }: { entries: AuditEntryView[] }): ReactNode {
  return (
    <DataTable
      id="history"
      label="History"
      columns={COLUMNS}
      rows={entries}
      rowKey={({ position }) => position}
      defaultSort="-entry"
    />
  );
}
