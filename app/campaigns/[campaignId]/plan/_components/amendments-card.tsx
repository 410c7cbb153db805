"use client";

import type { ReactNode } from "react";
import { Changes } from "@/app/_components/plan/changes";
import type { ResultOf } from "@/app/_components/services/call-service";
import { type Column, timeColumn } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Card } from "@/app/_components/ui/card";

type Amendments = ResultOf<"listAmendments">;

const COLUMNS: Column<Amendments[number]>[] = [
  timeColumn("when", "When", ({ at }) => at),
  { id: "who", header: "Who", value: ({ by }) => by },
  {
    id: "change",
    header: "Change",
    value: ({ changes }) => changes.map(({ field, from, to }) => `${field}: ${from} → ${to}`).join("; "),
    cell: ({ changes }) => <Changes changes={changes} />,
  },
  {
    id: "why",
    header: "Why",
    value: ({ reason }) => reason,
    cell: ({ reason }) => <p className="wrap-anywhere">{reason}</p>,
  },
];

export function AmendmentsCard({ amendments }: { amendments: Amendments }): ReactNode {
  return (
    <Card flush title="Amendments" description="Changes since collection began. The report lists them.">
      <DataTable
        id="amendments"
        label="Changes since collection began"
        columns={COLUMNS}
        rows={amendments}
        rowKey={({ id }) => id}
        defaultSort="-when"
      />
    </Card>
  );
}
