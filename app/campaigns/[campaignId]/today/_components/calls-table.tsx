"use client";

import { type ReactNode, useMemo } from "react";
import { RadioField } from "@/app/_components/form/choice-fields";
import { FormDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { ButtonLink } from "@/app/_components/ui/button";
import type { CallRow } from "@/lib/services/visits/list-calls";
import { CALL_LABELS } from "@/lib/services/visits/schemas";
import { calendarHref } from "../../calendar/_components/address";
import { callsTable } from "./call-columns";

const OUTCOMES = Object.entries(CALL_LABELS).map(([value, label]) => ({ value, label }));

interface CallsTableProps {
  campaignId: string;
  timeZone: string;
  rows: Rows<CallRow>;
}

export function CallsTable({ campaignId, timeZone, rows }: CallsTableProps): ReactNode {
  const table = useMemo(() => callsTable(campaignId, timeZone), [campaignId, timeZone]);
  return (
    <DataTable
      {...table}
      label="Call list"
      rows={rows}
      rowKey={({ subject, reason }) => `${reason} ${subject}`}
      actions={({ subject, reason }) => (
        <>
          {reason !== "reminder" && (
            <ButtonLink href={calendarHref(campaignId, { book: subject })} variant="ghost" size="small">
              Book<span className="sr-only">: {subject}</span>
            </ButtonLink>
          )}
          <FormDialog
            trigger={rowTrigger("Note call", subject)}
            title={`Note a call to ${subject}`}
            description="It is kept with the time and your name."
            service="recordCall"
            defaultValues={{ campaignId, subject, outcome: "reached" }}
          >
            <RadioField name="outcome" label="Outcome" choices={OUTCOMES} />
          </FormDialog>
        </>
      )}
    />
  );
}
