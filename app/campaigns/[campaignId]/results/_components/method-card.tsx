import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { DefinitionList } from "@/app/_components/ui/definition-list";
import { formatCount } from "@/lib/formats/numbers";
import { decisionRule } from "@/lib/report/phrases";
import type { Method } from "@/lib/stats/types";

export function MethodCard({ method }: { method: Method }): ReactNode {
  return (
    <Card className="col-span-full" title="Method" description="The same scores, plan and seed give the same figures">
      <p className="mb-4 text-slate-600">{decisionRule(method)}</p>
      <DefinitionList
        items={[
          ["Subjects", `Counted by ${method.countBy}`],
          ["Independent FRR trials", `At most ${formatCount(method.independentTransactions)} for each subject`],
          ["Bootstrap replicates", formatCount(method.replicates)],
          ["Seed", method.seed],
        ]}
      />
    </Card>
  );
}
