import { plural } from "@/lib/formats/numbers";
import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const attemptLimit: Rule = {
  code: "attempt-limit",
  level: "note",
  clause: null,
  title: "Attempts beyond the limit",
  area: "log",
  check: ({ log, plan }) =>
    foundInRows(
      log.transactions
        .flatMap(({ leftOut, kind, beyondLimit }) => (leftOut || kind === "enrol" ? [] : beyondLimit))
        .map((attempt) => attemptRow(attempt, `Outcome: ${attempt.outcome}`)),
      "attempt",
      (attempts) => `A transaction may have ${plural(plan.maxAttempts, "attempt")}, which left out ${attempts}.`,
    ),
};
