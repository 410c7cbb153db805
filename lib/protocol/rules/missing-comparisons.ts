import { describeReference } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import { formatCount, plural } from "@/lib/formats/numbers";
import { sum } from "@/lib/stats/rate";
import { isMatedGap, MOST_MISSING } from "../counting/completeness";
import { probeRow } from "./found";
import type { Rule } from "./rule";

export const missingComparisons: Rule = {
  code: "missing-comparisons",
  level: "violation",
  clause: "5.2.2.2",
  title: "The cross-comparison is incomplete",
  area: "scores",
  check({ completeness: { gaps, tooMany, subjects } }) {
    if (subjects.length === 0) return false;
    const nonMated = gaps.filter((gap) => !isMatedGap(gap));
    const count = tooMany
      ? `more than ${plural(MOST_MISSING, "comparison")}`
      : plural(sum(nonMated.map(({ missing }) => missing)), "comparison");
    return {
      message: `The cross-comparison lacks a score for ${count}. A FAR claim stands only if it would with each counted as a match.`,
      subjects,
      rows: [...groupInto(nonMated, ({ probe }) => probe)].map(([probe, own]) => {
        const named = own
          .slice(0, 3)
          .map(({ reference }) => describeReference(reference))
          .join(", ");
        return probeRow(
          probe,
          `Lacks a score against ${named}${own.length > 3 ? ` and ${formatCount(own.length - 3)} more` : ""}`,
        );
      }),
    };
  },
};
