import type { ReactNode } from "react";
import type { ReportInput } from "@/lib/report/model";
import { amendmentsSection } from "@/lib/report/sections/amendments";
import { deviceSection } from "@/lib/report/sections/device";
import { exclusionsSection } from "@/lib/report/sections/exclusions";
import { FindingsCard } from "../../_components/findings-card";
import { SectionCard } from "../../_components/section-card";
import { ratesOf, VerdictCards } from "../../_components/verdict-card";
import { BootstrapCard } from "./bootstrap-card";
import { BoundsCard } from "./bounds-card";
import { ComparisonCard, DetCard } from "./comparison-cards";
import { MethodCard } from "./method-card";
import { RowAccountCard } from "./row-account-card";

type EvaluationViewProps = Pick<ReportInput, "plan" | "evaluation" | "exclusions" | "amendments"> & {
  campaignId: string;
};

export function EvaluationView({ campaignId, ...input }: EvaluationViewProps): ReactNode {
  const { evaluation } = input;
  const { method, rows, fmr, fnmr } = evaluation;
  const [far, frr] = ratesOf(evaluation);
  return (
    <div className="@container">
      <div className="grid gap-5 @4xl:grid-cols-2">
        <VerdictCards campaignId={campaignId} evaluation={evaluation} />
        <BoundsCard {...far} deciding={method.decidingBounds} />
        <BoundsCard {...frr} deciding={method.decidingBounds} />
        <SectionCard section={deviceSection(input)} />
        <SectionCard section={exclusionsSection(input)} />
        {fmr.trials + fnmr.trials > 0 && (
          <>
            <DetCard campaignId={campaignId} evaluation={evaluation} />
            <ComparisonCard evaluation={evaluation} />
          </>
        )}
        <BootstrapCard {...far} />
        <BootstrapCard {...frr} />
        <FindingsCard campaignId={campaignId} title="Findings" findings={evaluation.findings} />
        <SectionCard section={amendmentsSection(input)} />
        <RowAccountCard title="Log rows" account={rows.log} />
        <RowAccountCard title="Score rows" account={rows.scores} />
        <MethodCard method={method} />
      </div>
    </div>
  );
}
