import type { Plan } from "../plan";
import { isLowClaim, LEAST_SUBJECTS, STAGE_ONE_FAR } from "../third-party/stages";
import { type Assumptions, expectedRate } from "./assumptions";
import { designOf } from "./design";
import { forecast } from "./forecast";
import { profileMinimum } from "./standard-sizes";

/** People, each stage with the wanted chance. Null where no number in range has it. */
export interface StageSizes {
  crew: number | null;
  vendor: number | null;
}

/** For a FAR claim below 0.01 % (6.3.2). The vendor's set exists already, so it loses nobody; its design is taken to be the plan's. */
export function stageSizes(plan: Plan, assumptions: Assumptions): StageSizes | null {
  const { claims, profile } = plan;
  if (!isLowClaim(claims.far)) return null;
  const far = expectedRate(assumptions, "far", claims.far);
  const design = designOf({ ...plan, transactions: assumptions.transactions ?? plan.transactions });

  function advised(held: Plan["claims"], leastSubjects: number, leastPeople: number, losses = {}): number | null {
    const stage = {
      ...plan,
      claims: held,
      profile: { ...profile, leastSubjects, leastPeople, needsComparisonCount: false },
    };
    return forecast(stage, { ...assumptions, far, ...losses })!.advised?.recruited ?? null;
  }
  return {
    // What the profile asks of a crew, it asks for the claim itself.
    crew: advised({ ...claims, far: STAGE_ONE_FAR }, LEAST_SUBJECTS.crew, profileMinimum(plan, design)),
    vendor: advised({ far: claims.far, frr: null }, LEAST_SUBJECTS.vendor, 0, { dropOut: 0, fte: 0 }),
  };
}
