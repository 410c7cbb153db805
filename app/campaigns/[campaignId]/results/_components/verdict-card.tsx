import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { VerdictBadge } from "@/app/_components/ui/verdict-badge";
import { formatAgainst, formatClaim, plural } from "@/lib/formats/numbers";
import { RATE_LABELS, type RateName } from "@/lib/report/labels";
import { counts } from "@/lib/report/phrases";
import { BOUND_LABELS, type JudgedRate } from "@/lib/stats/types";

export interface RateProps {
  name: RateName;
  rate: JudgedRate;
  confidence: number;
}

const ERRORS: Record<RateName, string> = { FAR: "false accept", FRR: "false reject" };
const TRIALS: Record<RateName, string> = { FAR: "non-mated transaction", FRR: "mated transaction" };

export function VerdictCard({ name, rate, confidence }: RateProps): ReactNode {
  return (
    <Card
      title={`${RATE_LABELS[name]} (${name})`}
      description={`${plural(rate.errors, ERRORS[name])} in ${plural(rate.trials, TRIALS[name])}`}
      actions={<VerdictBadge verdict={rate.verdict} large />}
    >
      <StatTiles
        stats={[
          {
            label: "Observed",
            value: formatAgainst(rate.rate, rate.claim),
            detail: counts(rate),
          },
          {
            label: "Upper bound",
            value: formatAgainst(rate.upperBound, rate.claim),
            detail: rate.decidingBound && `${BOUND_LABELS[rate.decidingBound]}, at ${formatClaim(confidence)}`,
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
