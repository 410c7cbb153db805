import type { ReactNode } from "react";
import { Table, Td, Th } from "@/app/_components/table/table";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { groupChart } from "@/lib/charts/group-chart";
import { formatCount, formatPercent } from "@/lib/formats/numbers";
import { type Breakdown, type Factor, type GroupRateName, isSmall } from "@/lib/protocol/breakdown/types";
import { FACTOR_LABELS, formatRatio, groupLabel } from "@/lib/protocol/breakdown/wording";
import { counts } from "@/lib/report/phrases";

const HINTS: Partial<Record<Factor, string>> = {
  condition: "What the evaluators noted of each session",
  visit: "A fall may be practice, or a device that adapts its references (4.5)",
  daysSinceEnrolment: "A rise may be references that age",
};

interface BreakdownCardProps {
  breakdown: Breakdown;
  name: GroupRateName;
  whole: number | null;
}

export function BreakdownCard({ breakdown, name, whole }: BreakdownCardProps): ReactNode {
  const { by, groups } = breakdown;
  const title = `${name.toUpperCase()} by ${FACTOR_LABELS[by].toLowerCase()}`;
  return (
    <Card flush title={title} description={HINTS[by]}>
      <div className="grid items-start @5xl:grid-cols-2">
        <div className="px-5 pb-4">
          <Figure svg={groupChart(breakdown, name, whole)} />
        </div>
        <Table label={title}>
          <thead>
            <tr>
              <Th>{FACTOR_LABELS[by]}</Th>
              {["People", "Errors", name.toUpperCase(), "Bound", "Ratio"].map((header) => (
                <Th key={header} numeric>
                  {header}
                </Th>
              ))}
            </tr>
          </thead>
          <tbody>
            {groups.map(({ group, rates }, at) => {
              const rate = rates[name]!;
              return (
                <tr key={at}>
                  <Td className="wrap-anywhere">
                    {groupLabel(by, group)} {isSmall(rate) && <Badge>Small</Badge>}
                  </Td>
                  <Td numeric>{formatCount(rate.people)}</Td>
                  <Td numeric>{counts(rate)}</Td>
                  <Td numeric className="font-medium">
                    {formatPercent(rate.rate)}
                  </Td>
                  <Td numeric>{formatPercent(rate.upperBound)}</Td>
                  <Td numeric>{formatRatio(rate.ratio)}</Td>
                </tr>
              );
            })}
          </tbody>
        </Table>
      </div>
    </Card>
  );
}
