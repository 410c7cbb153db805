import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { VerdictBadge } from "@/app/_components/ui/verdict-badge";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { describeStanding, standingViolations } from "@/lib/report/standing";

/** What a report concludes, as terms and their values. */
export function conclusionsOf({ far, frr, findings }: Evaluation): [string, ReactNode][] {
  const violations = standingViolations(findings).length;
  return [
    ["FAR claim", <VerdictBadge key="far" verdict={far.verdict} />],
    ["FRR claim", <VerdictBadge key="frr" verdict={frr.verdict} />],
    [
      "Findings",
      <Badge key="findings" tone={violations > 0 ? "bad" : "good"}>
        {describeStanding(violations)}
      </Badge>,
    ],
  ];
}

export function Conclusions({ evaluation }: { evaluation: Evaluation }): ReactNode {
  return (
    <dl className="flex basis-full flex-wrap gap-x-8 gap-y-2 border-t pt-4">
      {conclusionsOf(evaluation).map(([term, value]) => (
        <div key={term} className="flex items-center gap-2">
          <dt className="text-slate-600">{term}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
