import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { Figure } from "@/app/_components/ui/figure";
import { compositionChart } from "@/lib/charts/composition-chart";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Distribution } from "@/lib/protocol/composition";
import type { Composition } from "@/lib/services/crew/get-composition";

function BandBadge({ distribution }: { distribution: Distribution }): ReactNode {
  const bands = distribution.groups.flatMap(({ band }) => band ?? []);
  if (bands.length === 0) return null;
  const within = bands.every((band) => band.within);
  const words = bands[0]!.source === "market" ? ["Like the market", "Unlike the market"] : ["Within", "Outside"];
  return <Badge tone={within ? "good" : "warning"}>{words[within ? 0 : 1]}</Badge>;
}

function Chart({ title, distribution }: { title: string; distribution: Distribution }): ReactNode {
  return (
    <div>
      <div className="mb-2 flex h-6 items-center gap-2">
        <h3 className="text-[13px] font-medium text-slate-600">{title}</h3>
        <BandBadge distribution={distribution} />
      </div>
      <Figure svg={compositionChart(distribution)} />
    </div>
  );
}

/** Those tested so far get charts of their own only while they are some of the crew and not all. */
export function DistributionCards({ recruiting, tested }: Composition): ReactNode {
  const both = tested.people > 0 && tested.people < recruiting.people;
  const everyone = tested.people === recruiting.people ? "Everyone, all tested" : "Everyone expected";
  return (
    <div className={both ? "grid gap-5" : "grid gap-5 xl:grid-cols-2"}>
      {recruiting.distributions.map((expected) => {
        const soFar = both && tested.distributions.find(({ attribute }) => attribute === expected.attribute);
        return (
          <Card key={expected.attribute} title={ATTRIBUTE_LABELS[expected.attribute]}>
            <div className={both ? "grid gap-x-8 gap-y-4 xl:grid-cols-2" : undefined}>
              <Chart title={everyone} distribution={expected} />
              {soFar && <Chart title="Tested so far" distribution={soFar} />}
            </div>
          </Card>
        );
      })}
    </div>
  );
}
