import type { ScoreEvidence } from "./found";
import type { Rule } from "./rule";

export const missingClass: Rule<ScoreEvidence> = {
  code: "missing-class",
  level: "violation",
  clause: null,
  title: "A class of comparisons is missing",
  area: "scores",
  check({ scores: { index, summary } }) {
    const trials = { mated: summary.fnmr.trials, "non-mated": summary.fmr.trials };
    const missing = Object.entries(trials).flatMap(([name, count]) => (count === 0 ? name : []));
    return (
      index.rows > 0 &&
      missing.length > 0 && {
        message: `There are no ${missing.join(" and no ")} comparisons with a score that counts.`,
      }
    );
  },
};
