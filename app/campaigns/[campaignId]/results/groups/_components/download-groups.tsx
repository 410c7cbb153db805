"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import type { Column } from "@/app/_components/table/column";
import { exportCsv } from "@/app/_components/table/export-csv";
import { Button } from "@/app/_components/ui/button";
import type { GroupRow } from "@/lib/protocol/breakdown/group-rows";

const VALUES: Record<string, Column<GroupRow>["value"]> = {
  by: (row) => row.factor,
  group: (row) => row.group,
  rate: (row) => row.name,
  people: (row) => row.people,
  small: (row) => (row.small ? "yes" : "no"),
  errors: (row) => row.errors,
  trials: (row) => row.trials,
  observed: (row) => row.rate,
  upper_bound: (row) => row.upperBound,
  ratio: (row) => row.ratio,
};
const COLUMNS = Object.entries(VALUES).map(([id, value]) => ({ id, header: id, value }));

export function DownloadGroups({ rows }: { rows: GroupRow[] }): ReactNode {
  return (
    <Button icon={Download} onClick={() => exportCsv("groups", COLUMNS, rows)}>
      Download CSV
    </Button>
  );
}
