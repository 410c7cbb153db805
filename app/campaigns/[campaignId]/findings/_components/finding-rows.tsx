"use client";

import type { ReactNode } from "react";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Link } from "@/app/_components/ui/link";
import type { FindingRow } from "@/lib/protocol/evaluation";

export interface ShownRow extends Omit<FindingRow, "time"> {
  key: number;
  /** On the campaign's clock. */
  time: string | null;
  /** Its place in the device log. */
  href: string | null;
}

const COLUMNS: Column<ShownRow>[] = [
  {
    id: "subject",
    header: "Subject",
    value: ({ subject }) => subject,
    cell: ({ subject, href }) =>
      href ? (
        <Link href={href} className="link">
          {subject}
        </Link>
      ) : (
        subject
      ),
  },
  {
    id: "instance",
    header: "Instance",
    value: ({ instance }) => instance || null,
    cell: ({ instance }) => <span className="whitespace-nowrap">{instance || "–"}</span>,
  },
  { id: "transaction", header: "Transaction", value: ({ transaction }) => transaction || null },
  { id: "attempt", header: "Attempt", numeric: true, value: ({ attempt }) => attempt },
  { id: "time", header: "Time", numeric: true, value: ({ time }) => time },
  {
    id: "detail",
    header: "Detail",
    value: ({ detail }) => detail,
    cell: ({ detail }) => <p className="min-w-48">{detail}</p>,
  },
  { id: "source", header: "Source", value: ({ source }) => source || null },
];

export function FindingRows({ code, title, rows }: { code: string; title: string; rows: ShownRow[] }): ReactNode {
  return <DataTable id={code} label={`Rows: ${title}`} columns={COLUMNS} rows={rows} rowKey={({ key }) => key} />;
}
