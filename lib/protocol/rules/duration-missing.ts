import { formatCount } from "@/lib/formats/numbers";
import { countedAttempts } from "../counting/log-rates";
import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const durationMissing: Rule = {
  code: "duration-missing",
  level: "violation",
  clause: "3.4",
  title: "Attempts under a time limit have no duration",
  area: "log",
  check: ({ log, plan }) =>
    plan.timeLimitMs > 0 &&
    foundInRows(
      countedAttempts(log)
        .filter(({ durationMs }) => durationMs === null)
        .map((attempt) => attemptRow(attempt, "No duration")),
      "counted attempt",
      (attempts) => `Nothing shows that ${attempts} kept the limit of ${formatCount(plan.timeLimitMs)} ms.`,
    ),
};
