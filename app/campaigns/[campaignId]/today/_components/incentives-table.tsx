"use client";

import { type ReactNode, useMemo } from "react";
import { FormDialog, ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { FieldRow } from "@/app/_components/form/form-layout";
import { NumberField } from "@/app/_components/form/number-fields";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import type { Rows } from "@/app/_components/table/row-model";
import { signed } from "@/lib/report/zoned-time";
import type { IncentiveRow, Money } from "@/lib/services/visits/list-incentives";
import { incentivesTable } from "./incentive-columns";
import { formatMoney, sortableTime } from "./wording";

const MONEY_FIELDS = (
  <FieldRow>
    <NumberField name="amount" label="Amount" hint="0 if they declined it" />
    <TextField name="currency" label="Currency" hint="Such as EUR or USD" />
  </FieldRow>
);

interface IncentivesTableProps {
  campaignId: string;
  timeZone: string;
  rows: Rows<IncentiveRow>;
  usual: Money | null;
}

export function IncentivesTable({ campaignId, timeZone, rows, usual }: IncentivesTableProps): ReactNode {
  const table = useMemo(() => incentivesTable(campaignId, timeZone), [campaignId, timeZone]);

  function actions({ sessionId, subject, startsAt, payment }: IncentiveRow): ReactNode {
    const time = sortableTime(startsAt, timeZone);
    const row = `${subject} at ${time}`;
    if (!payment) {
      return (
        <FormDialog
          trigger={{ ...rowTrigger("Record payment", row), variant: "secondary" }}
          title={`Record a payment to ${subject}`}
          description={`For the session of ${time}.`}
          service="recordIncentive"
          defaultValues={{ campaignId, sessionId, ...usual }}
        >
          {MONEY_FIELDS}
        </FormDialog>
      );
    }
    const { version, amount, currency } = payment;
    const recorded = `Recorded by ${signed(payment, timeZone)}.`;
    return (
      <>
        <FormDialog
          trigger={rowTrigger("Correct", row)}
          title={`Correct the payment to ${subject}`}
          description={recorded}
          service="correctIncentive"
          defaultValues={{ campaignId, sessionId, version, amount, currency }}
        >
          {MONEY_FIELDS}
          <TextAreaField name="reason" label="Reason" hint="It is kept in the history." />
        </FormDialog>
        <ReasonDialog
          trigger={rowTrigger("Remove", row)}
          title={`Remove the payment to ${subject}?`}
          description={`${recorded} The session will be unpaid again.`}
          service="removeIncentive"
          defaultValues={{ campaignId, sessionId, version }}
        />
      </>
    );
  }

  return (
    <DataTable {...table} label="Incentives" rows={rows} rowKey={({ sessionId }) => sessionId} actions={actions} />
  );
}

type PaidDay = { date: string; payments: number; totals: Money[] };

const DAY_COLUMNS: Column<PaidDay>[] = [
  { id: "day", header: "Day", value: ({ date }) => date },
  { id: "payments", header: "Payments", numeric: true, value: ({ payments }) => payments },
  { id: "total", header: "Total", value: ({ totals }) => formatMoney(...totals) },
];

export function PaidDaysTable({ days }: { days: PaidDay[] }): ReactNode {
  return (
    <DataTable
      id="paid"
      label="Paid by day"
      columns={DAY_COLUMNS}
      rows={days}
      rowKey={({ date }) => date}
      defaultSort="-day"
    />
  );
}
