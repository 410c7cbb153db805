import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { VerdictBadge } from "@/app/_components/ui/verdict-badge";
import { formatClaim } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { STAGE_OUTCOMES, STAGES_READING, stageTables } from "@/lib/report/sections/third-party";
import { SectionCard } from "../../../_components/section-card";
import { OutcomeList } from "./outcome-list";

const STAGES = ["Stage 1: the crew", "Stage 2: the vendor’s data"];

export function StageCards({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const { twoStage, far } = evaluation;
  if (!twoStage) return null;
  const { outcome, checks, vendor } = twoStage;
  return (
    <>
      <Card
        title={`Two stages for the FAR claim of ${formatClaim(far.claim)}`}
        description={STAGE_OUTCOMES[outcome]}
        actions={<VerdictBadge verdict={far.verdict} large />}
      >
        {outcome === "crew-alone" ? (
          <p className="text-slate-600">{far.reasons.join(" ")}</p>
        ) : (
          <>
            <div className="grid gap-x-10 gap-y-5 lg:grid-cols-2">
              {STAGES.map((name, at) => (
                <div key={name}>
                  <h3 className="mb-2.5 border-b pb-1.5 text-xs font-medium text-slate-600">{name}</h3>
                  <OutcomeList
                    outcomes={checks
                      .filter(({ stage }) => stage === at + 1)
                      .map(({ title, text, met }) => ({
                        title,
                        text,
                        label: met ? "Met" : "Not met",
                        tone: met ? "good" : "warning",
                      }))}
                  />
                </div>
              ))}
            </div>
            <p className="mt-4 border-t pt-3 text-xs/5 text-slate-600">{STAGES_READING}</p>
          </>
        )}
      </Card>
      {vendor && (
        <SectionCard
          section={{ title: "The crew beside the vendor’s data", blocks: stageTables(evaluation, vendor) }}
        />
      )}
    </>
  );
}
