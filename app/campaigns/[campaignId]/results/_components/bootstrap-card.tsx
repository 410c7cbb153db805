import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { bootstrapChart } from "@/lib/charts/bootstrap-chart";
import { formatPercent } from "@/lib/formats/numbers";
import type { RateProps } from "../../_components/verdict-card";

export function BootstrapCard({ name, rate, confidence }: RateProps): ReactNode {
  return (
    <Card title={`Bootstrap of ${name}`} description="The rate in each resampling of the crew">
      <Figure
        svg={bootstrapChart(rate, name, confidence)}
        caption={rate.distribution && `The mean of the replicates is ${formatPercent(rate.distribution.mean)}.`}
      />
    </Card>
  );
}
