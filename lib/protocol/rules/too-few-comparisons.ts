import { formatCount, plural } from "@/lib/formats/numbers";
import { trialsFor } from "@/lib/stats/crew-size";
import type { Rate } from "@/lib/stats/types";
import type { Plan } from "../plan";
import type { Rule } from "./rule";

export const tooFewComparisons: Rule<{ far: Pick<Rate, "trials">; plan: Pick<Plan, "profile" | "claims"> }> = {
  code: "too-few-comparisons",
  level: "violation",
  clause: null,
  title: "Fewer comparisons than the profile requires",
  area: "scores",
  check({ far, plan: { profile, claims } }) {
    if (!profile.needsComparisonCount || claims.far === null) return false;
    const needed = trialsFor(claims.far, 1 / (1 - profile.confidence));
    return (
      far.trials < needed && {
        message: `The profile requires ${plural(needed, "non-mated comparison")}, and there are ${formatCount(far.trials)}.`,
      }
    );
  },
};
