import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { formatClaim, formatCount } from "@/lib/formats/numbers";
import type { StageSizes } from "@/lib/protocol/planner/two-stages";
import { STAGE_ONE_FAR } from "@/lib/protocol/third-party/stages";

interface StagesCardProps {
  sizes: StageSizes;
  chance: number;
  action: ReactNode;
}

export function StagesCard({ sizes: { crew, vendor }, chance, action }: StagesCardProps): ReactNode {
  if (crew === null || vendor === null) return null;
  return (
    <Card>
      <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-96">
          <h2 className="text-xl font-semibold tracking-tight">
            Or in two stages: recruit {formatCount(crew)}, and ask the vendor for scores of {formatCount(vendor)} more
          </h2>
          <p className="mt-1 max-w-3xl text-slate-600">
            Your crew then supports {formatClaim(STAGE_ONE_FAR)}, and the vendor’s set, compared in full as yours is,
            bounds the claim itself (6.3.2). Each stage has a chance of {formatClaim(chance)}, before the checks that
            the two sets agree. The other figures on this page are for a crew that shows the claim alone.
          </p>
        </div>
        {action}
      </div>
    </Card>
  );
}
