import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Plan } from "@/lib/protocol/plan";
import type { Recruiting } from "@/lib/protocol/recruiting";

export function AdviceCard({ recruiting, plan }: { recruiting: Recruiting; plan: Plan }): ReactNode {
  const { people, fewest, planned, advice } = recruiting;
  const balanced = fewest?.recruits === 0;
  const [first = "Nobody more is needed.", ...rest] = advice;
  const size = plan.people === null ? "The plan names no size yet." : `The plan has ${formatCount(plan.people)}.`;
  return (
    <Card>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-96">
          <h2 className="text-xl font-semibold tracking-tight">{first}</h2>
          {rest.map((line) => (
            <p key={line} className="mt-1">
              {line}
            </p>
          ))}
          <p className="mt-1 text-slate-600">
            {plural(people, "person is", "people are")} expected, counting drop-outs who were tested. {size}
          </p>
        </div>
        <Badge large tone={!fewest || planned?.needs === null ? "bad" : balanced ? "good" : "warning"}>
          {planned?.needs === null ? "Planned size out of reach" : balanced ? "Within every band" : "Outside a band"}
        </Badge>
      </div>
    </Card>
  );
}
