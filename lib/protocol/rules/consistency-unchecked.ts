import type { Rule } from "./rule";

export const consistencyUnchecked: Rule = {
  code: "consistency-unchecked",
  level: "violation",
  clause: "5.2.2.2",
  title: "The scores cannot be checked against the log",
  area: "scores",
  check: ({ hasLog, hasScores, consistency }) =>
    hasLog &&
    hasScores &&
    !consistency && {
      message:
        "The log and the scores share no transaction or sample ids. Completeness was checked by counts, and online and offline decisions were not compared.",
    },
};
