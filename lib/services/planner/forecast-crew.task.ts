import type { Plan } from "@/lib/protocol/plan";
import type { Assumptions } from "@/lib/protocol/planner/assumptions";
import { forecast, type Forecast } from "@/lib/protocol/planner/forecast";
import { type StageSizes, stageSizes } from "@/lib/protocol/planner/two-stages";

export function forecastCrew({ plan, assumptions }: { plan: Plan; assumptions: Assumptions }): {
  forecast: Forecast | null;
  stages: StageSizes | null;
} {
  return { forecast: forecast(plan, assumptions), stages: stageSizes(plan, assumptions) };
}
