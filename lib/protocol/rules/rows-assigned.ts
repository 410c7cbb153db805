import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const rowsAssigned: Rule = {
  code: "rows-assigned",
  level: "deviation",
  clause: null,
  title: "Log rows assigned by hand",
  area: "log",
  check: ({ log }) =>
    foundInRows(
      [...log.placement.placed].flatMap(([{ decision }, attempt]) =>
        decision ? attemptRow(attempt, `${attempt.kind} ${attempt.outcome}: ${decision.reason} (${decision.by})`) : [],
      ),
      "row",
      (rows) => `Evaluators named the subject and kind of ${rows} that no session accounted for.`,
    ),
};
