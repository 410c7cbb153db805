import type { ReactNode } from "react";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { formatClaim } from "@/lib/formats/numbers";
import type { Exploration } from "@/lib/protocol/explore";
import type { CurvesProps } from "./chart-card";
import { explorationNotes } from "./exploration-notes";
import { ExplorationTable } from "./exploration-table";
import { StopExploring, ThresholdForm } from "./question-forms";

export function ExplorationCard({ plan, evaluation, tried }: CurvesProps & { tried: Exploration | null }): ReactNode {
  return (
    <Card
      flush
      title="Try another threshold"
      description={`Beside the plan’s ${plan.threshold}, with upper bounds at ${formatClaim(evaluation.method.confidence)} confidence`}
      actions={tried && <StopExploring />}
    >
      <div className="flex flex-col gap-4 px-5 pb-4">
        <ThresholdForm threshold={tried?.threshold ?? null} />
        {tried && (
          <Alert tone="warning" title={`Exploration of threshold ${tried.threshold}`}>
            It is not saved. The results and the report stay at {plan.threshold}.
          </Alert>
        )}
      </div>
      <ExplorationTable evaluation={evaluation} tried={tried} />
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
