import type { ReactNode } from "react";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { BootstrapCard } from "./bootstrap-card";
import { BoundsCard } from "./bounds-card";
import { ComparisonCard, DetCard } from "./comparison-cards";
import { FindingsCard } from "./findings-card";
import { MethodCard } from "./method-card";
import { RowAccountCard } from "./row-account-card";
import { type RateProps, VerdictCard } from "./verdict-card";

export function EvaluationView({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { method } = evaluation;
  const far: RateProps = { name: "FAR", rate: evaluation.far, confidence: method.confidence };
  const frr: RateProps = { name: "FRR", rate: evaluation.frr, confidence: method.confidence };
  return (
    <div className="@container">
      <div className="grid gap-5 @4xl:grid-cols-2">
        <VerdictCard {...far} />
        <VerdictCard {...frr} />
        <BoundsCard {...far} deciding={method.decidingBounds} />
        <BoundsCard {...frr} deciding={method.decidingBounds} />
        <FindingsCard findings={evaluation.findings} />
        <DetCard evaluation={evaluation} />
        <ComparisonCard evaluation={evaluation} />
        <BootstrapCard {...far} />
        <BootstrapCard {...frr} />
        <RowAccountCard title="Score rows" account={evaluation.rows.scores} />
        <MethodCard method={method} />
      </div>
    </div>
  );
}
