import type { Plan } from "@/lib/protocol/plan";
import type { Assumptions } from "@/lib/protocol/planner/assumptions";
import { forecast, type Forecast } from "@/lib/protocol/planner/forecast";

export function forecastCrew({ plan, assumptions }: { plan: Plan; assumptions: Assumptions }): Forecast | null {
  return forecast(plan, assumptions);
}
