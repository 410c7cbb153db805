import type { ReactNode } from "react";
import { Card } from "@/app/_components/ui/card";
import { StatTiles } from "@/app/_components/ui/stat-tiles";
import { formatClaim, formatCount, plural } from "@/lib/formats/numbers";
import type { Assumptions } from "@/lib/protocol/planner/assumptions";
import type { Forecast } from "@/lib/protocol/planner/forecast";
import { basisOf, formatChance, headlineOf } from "@/lib/protocol/planner/phrases";
import type { Campaign } from "@/lib/services/campaigns/records";
import { AdoptSize } from "./adopt-size";

interface AnswerCardProps {
  campaign: Campaign;
  forecast: Forecast;
  assumptions: Assumptions;
  mayEdit: boolean;
}

export function AnswerCard({ campaign, forecast, assumptions, mayEdit }: AnswerCardProps): ReactNode {
  const { advised, planned, floor, design } = forecast;
  const each = design.subjects * design.transactions;
  return (
    <Card>
      <div className="flex flex-wrap items-start gap-x-6 gap-y-3">
        <div className="min-w-0 flex-1 basis-96">
          <h2 className="text-xl font-semibold tracking-tight">{headlineOf(forecast, assumptions)}</h2>
          <p className="mt-1 max-w-3xl text-slate-600">{basisOf(forecast, assumptions)}</p>
          {planned && planned.recruited !== advised?.recruited && (
            <p className="mt-1 font-medium">
              With the plan’s {formatCount(planned.recruited)} people, the chance is {formatChance(planned.chance)}.
            </p>
          )}
        </div>
        {advised && mayEdit && (
          <AdoptSize campaign={campaign} people={advised.recruited} transactions={design.transactions} />
        )}
      </div>
      {advised && floor && (
        <div className="mt-5 border-t pt-4">
          <StatTiles
            stats={[
              {
                label: "Likely to remain",
                value: formatCount(advised.remaining),
                detail: `After ${formatClaim(assumptions.dropOut)} drop out and ${formatClaim(assumptions.fte)} fail to enrol`,
              },
              {
                label: "Least that must remain",
                value: formatCount(floor),
                detail: "With fewer, even a flawless test falls short",
              },
              {
                label: "Mated transactions",
                value: formatCount(advised.recruited * each),
                detail: `${formatCount(each)} for each person`,
              },
              {
                label: "Visits",
                value: formatCount(advised.recruited * design.visits),
                detail: `${plural(design.visits, "visit")} each, with enrolment`,
              },
            ]}
          />
        </div>
      )}
    </Card>
  );
}
