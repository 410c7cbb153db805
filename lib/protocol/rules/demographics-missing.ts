import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const demographicsMissing: Rule = {
  code: "demographics-missing",
  level: "violation",
  clause: "6.1.2",
  title: "Age or gender is not recorded",
  area: "crew",
  check: ({ crew }) =>
    foundInPeople(
      crew.filter(({ age, gender }) => age === null || gender === null),
      (people) => `Age or gender is not recorded for ${people}. "Undisclosed" counts as a record.`,
    ),
};
