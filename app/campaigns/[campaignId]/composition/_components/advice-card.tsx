import type { ReactNode } from "react";
import { Badge } from "@/app/_components/ui/badge";
import { Card } from "@/app/_components/ui/card";
import { formatCount, plural } from "@/lib/formats/numbers";
import { ATTRIBUTE_LABELS } from "@/lib/protocol/attributes";
import type { Plan } from "@/lib/protocol/plan";
import type { Composition } from "@/lib/services/crew/get-composition";

export function AdviceCard({ recruiting, plan }: Pick<Composition, "recruiting"> & { plan: Plan }): ReactNode {
  const { people, fewest, planned, advice } = recruiting;
  const balanced = fewest?.recruits === 0;
  const [first = "Nobody more is needed.", ...rest] = advice;
  const unlike = recruiting.distributions
    .filter(({ groups }) => groups.some(({ band }) => band?.source === "market" && !band.within))
    .map(({ attribute }) => ATTRIBUTE_LABELS[attribute].toLowerCase());
  if (unlike.length > 0) rest.push(`The crew is unlike the target market in ${unlike.join(" and ")}.`);
  const size = plan.people === null ? "The plan names no size yet." : `The plan has ${formatCount(plan.people)}.`;
  return (
    <Card>
      <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-144 text-pretty">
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
          {planned?.needs === null ? "Planned size out of reach" : balanced ? "Quotas met" : "Quotas not met yet"}
        </Badge>
      </div>
    </Card>
  );
}
