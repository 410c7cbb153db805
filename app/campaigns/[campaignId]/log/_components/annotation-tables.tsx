"use client";

import type { ReactNode } from "react";
import { ReasonDialog, rowTrigger } from "@/app/_components/form/form-dialog";
import { RecordHistory } from "@/app/_components/history/record-history";
import type { Column } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Link } from "@/app/_components/ui/link";
import { isAutomatic, OBSERVATION_LABELS } from "@/lib/protocol/campaign";
import { describeTransaction } from "@/lib/report/phrases";
import type { ExclusionView, ObservationView } from "@/lib/services/findings/list-annotations";
import { logHref } from "../../_components/links";
import { PutBackDialog } from "./put-back-dialog";

/** `time` is `at` on the campaign's clock. */
type Timed<Row> = Row & { time: string };

interface TableProps<Row> {
  rows: Timed<Row>[];
  mayEdit: boolean;
}

const TIME: Column<{ time: string }> = {
  id: "time",
  header: "Time",
  value: ({ time }) => time,
  cell: ({ time }) => <span className="whitespace-nowrap tabular-nums">{time}</span>,
};

const prose = (text: string): ReactNode => <p className="min-w-32 wrap-anywhere">{text}</p>;

const EXCLUSION_COLUMNS: Column<Timed<ExclusionView>>[] = [
  {
    id: "transaction",
    header: "Transaction",
    value: describeTransaction,
    cell: ({ campaignId, ...row }) => (
      <Link
        href={logHref(campaignId, { subject: [row.subject], instance: [row.instance], transaction: [row.transaction] })}
        className="link"
      >
        {describeTransaction(row)}
      </Link>
    ),
  },
  { id: "reason", header: "Reason", value: ({ reason }) => reason, cell: ({ reason }) => prose(reason) },
  { id: "by", header: "Excluded by", value: ({ by }) => by },
  TIME,
];

export function ExclusionsTable({ rows, mayEdit }: TableProps<ExclusionView>): ReactNode {
  return (
    <DataTable
      id="exclusions"
      label="Exclusions"
      columns={EXCLUSION_COLUMNS}
      rows={rows}
      rowKey={({ id }) => id}
      actions={(row) => (
        <>
          {mayEdit && <PutBackDialog exclusion={row} />}
          <RecordHistory
            compact
            campaignId={row.campaignId}
            type="exclusion"
            id={row.id}
            name={`the exclusion of ${describeTransaction(row)}`}
          />
        </>
      )}
    />
  );
}

const OBSERVATION_COLUMNS: Column<Timed<ObservationView>>[] = [
  TIME,
  { id: "subject", header: "Subject", value: ({ subject }) => subject },
  { id: "kind", header: "What was seen", facet: true, value: ({ kind }) => OBSERVATION_LABELS[kind] },
  { id: "note", header: "Note", value: ({ note }) => note, cell: ({ note }) => prose(note) },
];

function remove({ campaignId, id, subject, kind, time }: Timed<ObservationView>): ReactNode {
  if (isAutomatic(kind)) return null;
  return (
    <ReasonDialog
      trigger={rowTrigger("Remove", `${subject} at ${time}`)}
      title={`Remove this observation of ${subject}?`}
      description={`${OBSERVATION_LABELS[kind]}, ${time}. The history keeps it.`}
      service="removeObservation"
      defaultValues={{ campaignId, observationId: id }}
    />
  );
}

export function ObservationsTable({ rows, mayEdit }: TableProps<ObservationView>): ReactNode {
  return (
    <DataTable
      id="observations"
      label="Observations"
      columns={OBSERVATION_COLUMNS}
      rows={rows}
      rowKey={({ id }) => id}
      actions={mayEdit ? remove : undefined}
      empty={<p className="px-5 pb-5 text-slate-600">None has been recorded.</p>}
    />
  );
}
