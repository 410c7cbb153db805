import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { ProgressBar } from "@/app/_components/ui/progress-bar";
import { formatCount, plural } from "@/lib/formats/numbers";
import type { Evaluation } from "@/lib/protocol/evaluation";

export function ProgressCard({ evaluation: { progress, rows } }: { evaluation: Evaluation }): ReactNode {
  const { recruited, plannedPeople, tested, enrolledInstances, dueInstances, matedTransactions, dueTransactions } =
    progress;
  const stages: [name: string, done: number, due: number | null][] = [
    ["People recruited", recruited, plannedPeople],
    ["People tested", tested, recruited],
    ["Instances enrolled", enrolledInstances, dueInstances],
    ["Mated transactions", matedTransactions, dueTransactions],
  ];
  return (
    <Card
      title="Progress"
      description={`${plural(rows.log.read, "log row")} and ${plural(rows.scores.read, "score")} imported`}
      className="col-span-full"
    >
      <div className="grid gap-x-8 gap-y-4 @xl:grid-cols-2">
        {stages.map(([name, done, due]) =>
          due ? (
            <ProgressBar
              key={name}
              label={`${name}: ${formatCount(done)} of ${formatCount(due)}`}
              fraction={Math.min(1, Math.floor((100 * done) / due) / 100)}
            />
          ) : (
            <p key={name} className="text-[13px]">
              {name}: {formatCount(done)}
              {due === null && <span className="text-slate-600">, with no size planned</span>}
            </p>
          ),
        )}
      </div>
    </Card>
  );
}
