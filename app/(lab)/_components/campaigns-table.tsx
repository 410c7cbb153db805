"use client";

import { capitalize } from "es-toolkit";
import type { ReactNode } from "react";
import { type Column, timeColumn } from "@/app/_components/table/column";
import { DataTable } from "@/app/_components/table/data-table";
import { Badge } from "@/app/_components/ui/badge";
import { Link } from "@/app/_components/ui/link";
import { VerdictBadge } from "@/app/_components/ui/verdict-badge";
import { formatClaim } from "@/lib/formats/numbers";
import { NO_CLAIM_LABEL, VERDICT_LABELS } from "@/lib/report/labels";
import type { CampaignSummary } from "@/lib/services/campaigns/list-campaigns";

function rateColumns(rate: "far" | "frr"): Column<CampaignSummary>[] {
  /** Why no verdict is shown. An old one could mislead. */
  function pending({ evaluation, stale }: CampaignSummary): string | null {
    if (stale || !evaluation) return "Out of date";
    return evaluation[rate].trials === 0 ? "No trials" : null;
  }
  const name = rate.toUpperCase();
  return [
    {
      id: `${rate}-claim`,
      header: `${name} claim`,
      numeric: true,
      minor: true,
      value: ({ plan }) => plan.claims[rate],
      cell: ({ plan }) => formatClaim(plan.claims[rate]),
    },
    {
      id: rate,
      header: `${name} verdict`,
      facet: true,
      value(row) {
        const verdict = row.evaluation?.[rate].verdict;
        return pending(row) ?? (verdict ? VERDICT_LABELS[verdict] : NO_CLAIM_LABEL);
      },
      cell: (row) =>
        pending(row) ? <Badge>{pending(row)}</Badge> : <VerdictBadge verdict={row.evaluation?.[rate].verdict} />,
    },
  ];
}

function violationsOf({ evaluation, stale }: CampaignSummary): number | null {
  return stale || !evaluation ? null : evaluation.violations;
}

function reportLabel({ report: { state, issued } }: CampaignSummary): string {
  if (state === "in-review") return "In review";
  if (state === "returned" || state === "approved") return capitalize(state);
  return issued ? "Issued" : "Draft";
}

const COLUMNS: Column<CampaignSummary>[] = [
  {
    id: "name",
    header: "Campaign",
    value: ({ plan }) => plan.name,
    cell: ({ id, plan, synthetic }) => (
      <div className="min-w-36 wrap-anywhere">
        <Link href={`/campaigns/${id}/overview`} className="link">
          {plan.name}
        </Link>
        {synthetic && <p className="text-xs text-slate-600">Synthetic data</p>}
      </div>
    ),
  },
  { id: "modality", header: "Modality", facet: true, value: ({ plan }) => capitalize(plan.modality) },
  ...rateColumns("far"),
  ...rateColumns("frr"),
  {
    id: "violations",
    header: "Violations",
    numeric: true,
    value: violationsOf,
    cell(row) {
      const violations = violationsOf(row);
      return violations ? <Badge tone="bad">{violations}</Badge> : (violations ?? "–");
    },
  },
  {
    id: "report",
    header: "Report",
    facet: true,
    value: reportLabel,
    cell: (row) => (
      <Link
        href={`/campaigns/${row.id}/report`}
        title={row.report.issued ?? undefined}
        className="link whitespace-nowrap"
      >
        {reportLabel(row)}
      </Link>
    ),
  },
  { ...timeColumn<CampaignSummary>("created", "Created", (row) => row.createdAt), minor: true },
];

export function CampaignsTable({ campaigns }: { campaigns: CampaignSummary[] }): ReactNode {
  return (
    <DataTable
      id="campaigns"
      label="Campaigns"
      columns={COLUMNS}
      rows={campaigns}
      rowKey={({ id }) => id}
      defaultSort="-created"
    />
  );
}
