import type { Rule } from "./rule";

export const scoresReversed: Rule = {
  code: "scores-reversed",
  level: "violation",
  clause: null,
  title: "The scores seem to run the other way",
  area: "plan",
  check: ({ scores, plan }) =>
    scores.looksReversed && {
      message: `The plan reads each score as a ${plan.scoreDirection}, yet mated comparisons look less alike than non-mated ones. Check the score direction.`,
    },
};
