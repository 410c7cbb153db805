"use client";

import { type ReactNode, useMemo } from "react";
import { FormDialog, ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { FieldRow } from "@/app/_components/form/form-layout";
import { NumberField } from "@/app/_components/form/number-fields";
import { TextAreaField, TextField } from "@/app/_components/form/text-fields";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Badge } from "@/app/_components/ui/badge";
import { signed } from "@/lib/report/zoned-time";
import type { IncentiveRow, Money } from "@/lib/services/visits/list-incentives";
import { KIND_LABELS } from "../../calendar/_components/labels";
import { Who, whoValue } from "./who";
import { formatMoney } from "./wording";

type Row = IncentiveRow & { time: string };

const columnsOf = (campaignId: string): Column<Row>[] => [
  { id: "person", header: "Person", value: whoValue, cell: (row) => <Who campaignId={campaignId} {...row} /> },
  {
    id: "session",
    header: "Session",
    value: ({ time }) => time,
    cell: ({ time, kind }) => (
      <>
        <span className="whitespace-nowrap tabular-nums">{time}</span>
        <p className="text-[13px]/5 text-slate-600">{KIND_LABELS[kind]}</p>
      </>
    ),
  },
  {
    id: "state",
    header: "State",
    facet: true,
    value: ({ payment }) => (payment ? "Paid" : "Unpaid"),
    cell: ({ payment }) => (payment ? <Badge tone="good">Paid</Badge> : <Badge tone="warning">Unpaid</Badge>),
  },
  {
    id: "amount",
    header: "Amount",
    numeric: true,
    value: ({ payment }) => payment?.amount ?? null,
    cell: ({ payment }) => (payment ? formatMoney(payment) : "–"),
  },
];

const MONEY_FIELDS = (
  <FieldRow>
    <NumberField name="amount" label="Amount" hint="0 if they declined it" />
    <TextField name="currency" label="Currency" hint="Such as EUR or USD" />
  </FieldRow>
);

interface IncentivesTableProps {
  campaignId: string;
  timeZone: string;
  rows: Row[];
  usual: Money | null;
}

export function IncentivesTable({ campaignId, timeZone, rows, usual }: IncentivesTableProps): ReactNode {
  const columns = useMemo(() => columnsOf(campaignId), [campaignId]);

  function actions({ sessionId, subject, time, payment }: Row): ReactNode {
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
    <DataTable
      id="incentives"
      label="Incentives"
      columns={columns}
      rows={rows}
      rowKey={({ sessionId }) => sessionId}
      defaultSort="-session"
      actions={actions}
    />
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
