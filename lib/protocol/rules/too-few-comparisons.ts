import { formatCount, plural } from "@/lib/formats/numbers";
import type { Rate } from "@/lib/stats/types";
import { leastComparisons } from "../least-comparisons";
import type { Plan } from "../plan";
import type { Rule } from "./rule";

export const tooFewComparisons: Rule<{ far: Pick<Rate, "trials">; plan: Pick<Plan, "profile" | "claims"> }> = {
  code: "too-few-comparisons",
  level: "violation",
  clause: null,
  title: "Fewer comparisons than the profile requires",
  area: "scores",
  check({ far, plan }) {
    const needed = leastComparisons(plan);
    return (
      far.trials < needed && {
        message: `The profile requires ${plural(needed, "non-mated comparison")}, and there are ${formatCount(far.trials)}.`,
      }
    );
  },
};
