import { trialsFor } from "@/lib/stats/crew-size";
import type { Plan } from "./plan";

/** The non-mated comparisons that the profile requires, or 0. */
export function leastComparisons({ profile, claims }: Pick<Plan, "profile" | "claims">): number {
  return profile.needsComparisonCount && claims.far !== null ? trialsFor(claims.far, 1 / (1 - profile.confidence)) : 0;
}
