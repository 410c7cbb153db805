"use client";

import { Printer } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { ButtonLink } from "@/app/_components/ui/button";
import type { VisitRow } from "@/lib/services/visits/list-visits";
import { slipHref } from "../../today/_components/links";
import { type Context, visitsTable } from "./visit-columns";

export function VisitsGrid({ rows, context }: { rows: Rows<VisitRow>; context: Context }): ReactNode {
  const { campaignId, mayBook } = context;
  const table = useMemo(() => visitsTable(context), [context]);
  const slip = ({ subject }: VisitRow): ReactNode => (
    <ButtonLink href={slipHref(campaignId, subject)} variant="ghost" size="small" icon={Printer}>
      Slip<span className="sr-only">: {subject}</span>
    </ButtonLink>
  );
  return (
    <DataTable
      {...table}
      label="Visits"
      rows={rows}
      rowKey={({ subject }) => subject}
      actions={mayBook ? slip : undefined}
    />
  );
}
