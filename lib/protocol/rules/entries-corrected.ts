import { foundInRows, observationRow } from "./found";
import type { Rule } from "./rule";

/** A rejection corrected to an acceptance lowers FRR, so a certifier must see every correction. */
export const entriesCorrected: Rule = {
  code: "entries-corrected",
  level: "deviation",
  clause: null,
  title: "Station entries were corrected",
  area: "log",
  check: ({ campaign }) =>
    foundInRows(
      campaign.observations.filter(({ kind }) => kind === "correction").map(observationRow),
      "correction",
      (corrections) => `Evaluators made ${corrections} to what they had recorded at the station.`,
    ),
};
