import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatPercent } from "@/lib/formats/numbers";
import type { Times } from "@/lib/protocol/counting/log-rates";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { counts, describeSpacing, milliseconds, rateWithCounts } from "@/lib/report/phrases";
import type { Rate } from "@/lib/stats/types";

type Stat = Parameters<typeof StatTiles>[0]["stats"][number];

function rateStat(label: string, rate: Rate, of: string, putBack?: Rate): Stat {
  const detail = (
    <>
      {counts(rate)} {of}
      {putBack && <span className="mt-1 block">With exclusions put back: {rateWithCounts(putBack)}</span>}
    </>
  );
  return { label, value: formatPercent(rate.rate), detail };
}

function timeStat(label: string, times: Times | null): Stat {
  const detail = times ? `median; longest ${milliseconds(times.longest)}` : "No durations";
  return { label, value: milliseconds(times?.median), detail };
}

export function LogFigures({
  evaluation: { fter, ftar, frr, times, spacing, withExcluded },
}: {
  evaluation: Evaluation;
}): ReactNode {
  const gap = describeSpacing(spacing);
  return (
    <Card title="What the log shows" description={gap}>
      <StatTiles
        stats={[
          rateStat("FTER", fter, "instances"),
          rateStat("FTAR", ftar, "attempts", withExcluded?.ftar),
          rateStat("FRR", frr, "transactions", withExcluded?.frr),
          timeStat("Verification", times.verification),
          timeStat("Enrolment", times.enrolment),
        ]}
      />
    </Card>
  );
}
