"use client";

import type { ReactNode } from "react";
import { ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { describeDecided, describeDecision } from "@/lib/report/sections/row-decisions";
import { signed } from "@/lib/report/zoned-time";
import type { DecisionView } from "@/lib/services/log/list-waiting-rows";
import type { Setting } from "./setting";

type Shown = DecisionView & { rows: string; signed: string };

const COLUMNS: Column<Shown>[] = [
  { id: "rows", header: "Rows, by the unit’s clock", value: ({ rows }) => rows },
  {
    id: "decision",
    header: "Decision",
    value: describeDecision,
  },
  {
    id: "reason",
    header: "Reason",
    value: ({ reason }) => reason,
    cell: ({ reason }) => <p className="min-w-32 wrap-anywhere">{reason}</p>,
  },
  { id: "by", header: "Decided by", value: ({ signed }) => signed },
];

export function DecisionsTable({
  campaignId,
  timeZone,
  mayEdit,
  decisions,
}: Setting & { decisions: DecisionView[] }): ReactNode {
  const shown = decisions.map((each) => ({
    ...each,
    rows: describeDecided(each, timeZone),
    signed: signed(each, timeZone),
  }));
  const undo = ({ id, rows }: Shown): ReactNode => (
    <ReasonDialog
      trigger={rowTrigger("Undo", rows)}
      title="Undo this decision?"
      description={`${rows} will wait again.`}
      service="undoRowDecision"
      defaultValues={{ campaignId, decisionId: id }}
    />
  );
  return (
    <DataTable
      id="decisions"
      label="Decisions"
      columns={COLUMNS}
      rows={shown}
      rowKey={({ id }) => id}
      actions={mayEdit ? undo : undefined}
    />
  );
}
