import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const ethnicityMissing: Rule = {
  code: "ethnicity-missing",
  level: "deviation",
  clause: "6.1.2",
  title: "Ethnicity is not recorded",
  area: "crew",
  check: ({ crew }) =>
    foundInPeople(
      crew.filter(({ ethnicity }) => !ethnicity),
      (people) => `Ethnicity should be reported, and is not recorded for ${people}.`,
    ),
};
