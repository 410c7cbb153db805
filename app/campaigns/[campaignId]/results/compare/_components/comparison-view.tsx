import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { detPairChart } from "@/lib/charts/det-pair-chart";
import { compareCampaigns, type Evaluated } from "@/lib/protocol/compare";
import { CLEAR_DIFFERENCE, conclusions, figureRows, LETTERS, planRows } from "@/lib/report/side-by-side";
import { SideBySideTable } from "./side-by-side-table";

export function ComparisonView({ first, second }: { first: Evaluated; second: Evaluated }): ReactNode {
  const comparison = compareCampaigns(first, second);
  const names = comparison.campaigns.map(({ name }) => name);
  const [far, frr, ...caveats] = conclusions(comparison);
  const curves = [first, second].map(({ evaluation }, at) => ({ label: LETTERS[at]!, evaluation }));
  return (
    <>
      <Card>
        <p className="text-lg font-semibold">{far}</p>
        <p className="text-lg font-semibold">{frr}</p>
        <p className="mt-2 wrap-anywhere">
          {[...names.map((name, at) => `${LETTERS[at]} is “${name}”.`), ...caveats].join(" ")}
        </p>
        <p className="mt-2 text-[13px]/5 text-slate-600">{CLEAR_DIFFERENCE}</p>
      </Card>
      <div className="grid items-start gap-5 xl:grid-cols-[6fr_5fr]">
        <Card flush title="Figures">
          <SideBySideTable label="Figure" names={names} rows={figureRows(comparison)} />
        </Card>
        <Card title="DET curves" description="The dots mark each campaign’s own threshold">
          <Figure svg={detPairChart(curves)} />
        </Card>
      </div>
      {comparison.planDifferences.length > 0 ? (
        <Card flush title="Where the plans differ">
          <SideBySideTable label="Field" names={names} rows={planRows(comparison)} />
        </Card>
      ) : (
        <Card>The two plans are the same, with their Targets of Evaluation and conditions.</Card>
      )}
    </>
  );
}
