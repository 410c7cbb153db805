import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { formatAgainst, formatClaim } from "@/lib/formats/numbers";
import type { Exploration } from "@/lib/protocol/explore";
import { counts } from "@/lib/report/phrases";
import { BOUND_LABELS, BOUND_NAMES, type BoundedRate, type JudgedRate } from "@/lib/stats/types";
import type { CurvesProps } from "./chart-card";
import { explorationNotes } from "./exploration-notes";
import { StopExploring, ThresholdForm } from "./question-forms";

interface RateRowsProps {
  name: string;
  planned: JudgedRate;
  tried: BoundedRate | null;
}

function RateRows({ name, planned, tried }: RateRowsProps): ReactNode {
  const percent = (rate: number | null): string => formatAgainst(rate, planned.claim);
  const row = (label: string, figure: (rate: BoundedRate) => string, className?: string): ReactNode => (
    <tr key={label} className={className}>
      <Td>{label}</Td>
      <Td numeric>{figure(planned)}</Td>
      <Td numeric className="bg-amber-50">
        {tried ? figure(tried) : "–"}
      </Td>
    </tr>
  );
  return (
    <tbody className="[&_td]:py-1.5">
      {row(name, ({ rate }) => percent(rate), "font-semibold")}
      {row("Errors", counts)}
      {row(`Upper bound on ${name}`, ({ upperBound }) => percent(upperBound), "font-semibold")}
      {BOUND_NAMES.map((method) =>
        row(BOUND_LABELS[method], ({ bounds }) => percent(bounds[method]), "text-slate-600"),
      )}
    </tbody>
  );
}

export function ExplorationCard({ plan, evaluation, tried }: CurvesProps & { tried: Exploration | null }): ReactNode {
  return (
    <Card
      flush
      title="Try another threshold"
      description={`FAR and FRR with their bounds at ${formatClaim(evaluation.method.confidence)}, from the stored scores`}
      actions={tried && <StopExploring />}
    >
      <div className="flex flex-col gap-4 px-5 pb-4">
        <ThresholdForm threshold={tried?.threshold ?? null} />
        {tried && (
          <Alert tone="warning" title={`Exploration of threshold ${tried.threshold}`}>
            It is not saved. The results and the report stay at the plan’s threshold.
          </Alert>
        )}
      </div>
      <Table label="Rates at the plan’s threshold and the tried one">
        <thead>
          <tr>
            <Th>Transactions</Th>
            <Th numeric>Plan: {plan.threshold}</Th>
            <Th numeric>{tried ? `Tried: ${tried.threshold}` : "Tried"}</Th>
          </tr>
        </thead>
        <RateRows name="FAR" planned={evaluation.far} tried={tried?.far ?? null} />
        <RateRows name="FRR" planned={evaluation.frr} tried={tried?.frr ?? null} />
      </Table>
      {tried && (
        <ul className="flex flex-col gap-1.5 border-t px-5 py-3 text-xs/5 text-slate-600">
          {explorationNotes(tried, plan, evaluation).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </Card>
  );
}
