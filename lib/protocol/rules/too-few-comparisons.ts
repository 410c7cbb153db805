import { formatCount, plural } from "@/lib/formats/numbers";
import { trialsFor } from "@/lib/stats/crew-size";
import type { Rule } from "./rule";

export const tooFewComparisons: Rule = {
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
