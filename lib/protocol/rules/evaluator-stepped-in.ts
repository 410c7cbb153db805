import { foundInRows, observationRow } from "./found";
import type { Rule } from "./rule";

export const evaluatorSteppedIn: Rule = {
  code: "evaluator-stepped-in",
  level: "violation",
  clause: "6.1.3",
  title: "The evaluator stepped in",
  area: "log",
  check: ({ campaign }) =>
    foundInRows(
      campaign.observations.filter(({ kind }) => kind === "help-given").map(observationRow),
      "occasion",
      (occasions) => `An evaluator must only observe, and gave help on ${occasions}.`,
    ),
};
