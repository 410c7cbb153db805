import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Link } from "@/app/_components/ui/link";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { VerdictBadge } from "@/app/_components/ui/verdict-badge";
import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { RATE_LABELS } from "@/lib/report/labels";
import { counts } from "@/lib/report/phrases";
import { describeStanding, standingViolations } from "@/lib/report/standing";
import { BOUND_LABELS, type JudgedRate, type RateName } from "@/lib/stats/types";

export interface RateProps {
  name: RateName;
  rate: JudgedRate;
  confidence: number;
}

const ERRORS: Record<RateName, string> = { FAR: "false accept", FRR: "false reject" };
const TRIALS: Record<RateName, string> = { FAR: "non-mated transaction", FRR: "mated transaction" };

export function ratesOf({ far, frr, method: { confidence } }: Evaluation): [far: RateProps, frr: RateProps] {
  return [
    { name: "FAR", rate: far, confidence },
    { name: "FRR", rate: frr, confidence },
  ];
}

/** A verdict speaks of the counts alone, so the standing violations go beside it. */
export function VerdictCards({ campaignId, evaluation }: { campaignId: string; evaluation: Evaluation }): ReactNode {
  const violations = standingViolations(evaluation.findings).length;
  const standing = (
    <Link href={`/campaigns/${campaignId}/findings`} className="rounded-full">
      <Badge tone={violations > 0 ? "bad" : "neutral"}>{describeStanding(violations)}</Badge>
    </Link>
  );
  return ratesOf(evaluation).map((props) => (
    <VerdictCard
      key={props.name}
      {...props}
      standing={standing}
      vendor={props.name === "FAR" ? evaluation.twoStage?.vendor?.far : undefined}
    />
  ));
}

function VerdictCard({
  name,
  rate,
  confidence,
  standing,
  vendor,
}: RateProps & { standing: ReactNode; vendor?: JudgedRate }): ReactNode {
  return (
    <Card
      title={`${RATE_LABELS[name]} (${name})`}
      description={`${plural(rate.errors, ERRORS[name])} in ${plural(rate.trials, TRIALS[name])}`}
      actions={
        <div className="flex flex-col items-end gap-1.5">
          <VerdictBadge verdict={rate.verdict} large />
          {standing}
        </div>
      }
    >
      <StatTiles
        stats={[
          {
            label: "Observed",
            value: formatAgainst(rate.rate, rate.claim),
            detail: counts(rate),
          },
          {
            label: vendor ? "Crew’s bound" : "Upper bound",
            value: formatAgainst(rate.upperBound, rate.claim),
            detail: vendor
              ? `The vendor’s is ${formatAgainst(vendor.upperBound, rate.claim)}`
              : rate.decidingBound && `${BOUND_LABELS[rate.decidingBound]}, at ${formatClaim(confidence)}`,
          },
          { label: "Claim", value: formatClaim(rate.claim), detail: rate.claim !== null && "or lower" },
        ]}
      />
      {rate.reasons.length > 0 && (
        <ul className="mt-4 space-y-1.5 border-t pt-4 text-slate-600 *:first:font-medium *:first:text-slate-900">
          {rate.reasons.map((reason) => (
            <li key={reason}>{reason}</li>
          ))}
        </ul>
      )}
    </Card>
  );
}
