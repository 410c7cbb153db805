import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const attemptMissing: Rule = {
  code: "attempt-missing",
  level: "violation",
  clause: null,
  title: "Attempt numbers have holes",
  area: "log",
  check: ({ log }) =>
    foundInRows(
      log.counted
        .filter(({ attempts }) => attempts.at(-1)!.attempt > attempts.length)
        .map((each) =>
          transactionRow(each, `Has only attempt ${each.attempts.map(({ attempt }) => attempt).join(", ")}`),
        ),
      "counted transaction",
      (transactions) => `The log skips an attempt in ${transactions}, so FTAR and FNMR may be too low.`,
    ),
};
