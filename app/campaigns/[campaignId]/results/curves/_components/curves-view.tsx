import { ChartSpline } from "lucide-react";
import type { ReactNode } from "react";
import { read } from "@/app/_components/services/read";
import { Alert } from "@/app/_components/ui/alert";
import { Card } from "@/app/_components/ui/card";
import { EmptyState } from "@/app/_components/ui/empty-state";
import { missingScores } from "@/lib/charts/chart-data";
import { parseDecimal } from "@/lib/formats/numbers";
import { exploreThreshold } from "@/lib/services/evaluations/explore-threshold";
import { questionSchema } from "@/lib/services/evaluations/schemas";
import { ComparisonCard } from "../../_components/comparison-cards";
import { ChartCard, type CurvesProps } from "./chart-card";
import { InteractiveDetCard } from "./det-card";
import { ExplorationCard } from "./exploration-card";
import { TargetsForm } from "./question-forms";

/** What is to be tried, as the address has it. */
export interface Asked {
  threshold: string;
  targets: string;
}

export async function CurvesView({ asked, ...props }: CurvesProps & { asked: Asked }): Promise<ReactNode> {
  const { campaignId, plan, evaluation } = props;
  const question = { ...asked, threshold: asked.threshold ? (parseDecimal(asked.threshold) ?? NaN) : plan.threshold };
  const { success: readable } = questionSchema.safeParse(question);
  const answer =
    readable && (asked.threshold || asked.targets) ? await read(exploreThreshold, { campaignId, ...question }) : null;
  const tried = asked.threshold ? answer : null;
  const targets = answer?.fnmrAtFmr.length ? asked.targets : "";
  const atTargets = answer && targets ? { ...evaluation, fnmrAtFmr: answer.fnmrAtFmr } : evaluation;

  return (
    <div className="@container flex flex-col gap-5">
      {!readable && <Alert tone="bad" title="The threshold or the target FMRs in this address cannot be read." />}
      <div className="grid gap-5 @4xl:grid-cols-2">
        {evaluation.eer ? (
          <>
            <InteractiveDetCard {...props} tried={tried} />
            <ExplorationCard {...props} tried={tried} />
            <ComparisonCard evaluation={atTargets} />
            <ChartCard {...props} chart="fnmr-at-fmr" evaluation={atTargets} targets={targets}>
              <TargetsForm targets={asked.targets} />
            </ChartCard>
            <ChartCard {...props} chart="histograms" />
            <ChartCard {...props} chart="thresholds" />
            <ChartCard {...props} chart="roc" />
          </>
        ) : (
          <Card>
            <EmptyState icon={ChartSpline} title={`No curves: ${missingScores(evaluation)}`}>
              A curve shows what every threshold would give, so it needs the scores of both mated and non-mated
              comparisons. Import them to see the DET and ROC curves, the histograms and the EER.
            </EmptyState>
          </Card>
        )}
        <ChartCard {...props} chart="times" />
      </div>
    </div>
  );
}
