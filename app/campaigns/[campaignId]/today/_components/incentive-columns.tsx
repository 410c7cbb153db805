import type { Column } from "@/app/_components/table/column";
import type { TableSpec } from "@/app/_components/table/table-state";
import { Badge } from "@/app/_components/ui/badge";
import type { IncentiveRow } from "@/lib/services/visits/list-incentives";
import { KIND_LABELS } from "../../calendar/_components/labels";
import { Who, whoValue } from "./who";
import { formatMoney, sortableTime } from "./wording";

const columnsOf = (campaignId: string, timeZone: string): Column<IncentiveRow>[] => [
  { id: "person", header: "Person", value: whoValue, cell: (row) => <Who campaignId={campaignId} {...row} /> },
  {
    id: "session",
    header: "Session",
    value: ({ startsAt }) => sortableTime(startsAt, timeZone),
    cell: ({ startsAt, kind }) => (
      <>
        <span className="whitespace-nowrap tabular-nums">{sortableTime(startsAt, timeZone)}</span>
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

export function incentivesTable(campaignId: string, timeZone: string): TableSpec<IncentiveRow> {
  return { id: "incentives", columns: columnsOf(campaignId, timeZone), defaultSort: "-session" };
}
