import { formatCount } from "@/lib/formats/numbers";
import { countedAttempts } from "../counting/log-rates";
import { isLate } from "../counting/transactions";
import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const timeLimit: Rule = {
  code: "time-limit",
  level: "note",
  clause: "3.4",
  title: "Attempts beyond the time limit",
  area: "log",
  check: ({ log, plan }) =>
    foundInRows(
      countedAttempts(log)
        .filter((attempt) => isLate(attempt, plan))
        .map((attempt) => attemptRow(attempt, `Took ${attempt.durationMs} ms`)),
      "mated attempt",
      (attempts) =>
        `${attempts} took longer than ${formatCount(plan.timeLimitMs)} ms. A late attempt counts as a failure to acquire.`,
    ),
};
