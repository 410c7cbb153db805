import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { ButtonLink } from "@/app/_components/ui/button";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { CURVE_CHARTS } from "@/lib/charts/curve-charts";
import { formatClaim, formatCount, formatPercent } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";
import { counts } from "@/lib/report/phrases";

export function DetCard({ campaignId, evaluation }: { campaignId: string; evaluation: Evaluation }): ReactNode {
  const { title, caption, draw, hasData } = CURVE_CHARTS.det;
  const explore = hasData(evaluation) && (
    <ButtonLink href={`/campaigns/${campaignId}/results/curves`} size="small">
      Explore
    </ButtonLink>
  );
  return (
    <Card title={title} description="What every other threshold would give" actions={explore}>
      <Figure svg={draw(evaluation)} caption={hasData(evaluation) && caption} />
    </Card>
  );
}

export function ComparisonCard({ evaluation: { fmr, fnmr, eer, fnmrAtFmr } }: { evaluation: Evaluation }): ReactNode {
  return (
    <Card
      flush
      title="Comparison rates"
      description="FMR and FNMR at the plan’s threshold, before attempts are combined"
    >
      <div className="px-5 pb-5">
        <StatTiles
          stats={[
            { label: "FMR", value: formatPercent(fmr.rate), detail: counts(fmr) },
            { label: "FNMR", value: formatPercent(fnmr.rate), detail: counts(fnmr) },
            { label: "EER", value: formatPercent(eer?.rate ?? null), detail: eer && `at threshold ${eer.threshold}` },
          ]}
        />
      </div>
      {fnmrAtFmr.length > 0 && (
        <Table label="FNMR at a target FMR">
          <thead>
            <tr>
              <Th>Target FMR</Th>
              <Th numeric>Threshold</Th>
              <Th numeric>FMR (errors)</Th>
              <Th numeric>FNMR (errors)</Th>
            </tr>
          </thead>
          <tbody>
            {fnmrAtFmr.map((point) => (
              <tr key={point.target}>
                <Td className="tabular-nums">{formatClaim(point.target)}</Td>
                {point.resolved ? (
                  <>
                    <Td numeric>{point.threshold}</Td>
                    <Td numeric>{`${formatPercent(point.fmr)} (${formatCount(point.falseMatches)})`}</Td>
                    <Td numeric>{`${formatPercent(point.fnmr)} (${formatCount(point.falseNonMatches)})`}</Td>
                  </>
                ) : (
                  <Td numeric colSpan={3} className="text-slate-600">
                    Too few comparisons to resolve it
                  </Td>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      <p className="border-t px-5 py-3 text-xs/5 text-slate-600">
        The EER is the mean of FMR and FNMR at the threshold where they are closest.
      </p>
    </Card>
  );
}
