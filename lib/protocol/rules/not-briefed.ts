import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const notBriefed: Rule = {
  code: "not-briefed",
  level: "violation",
  clause: "6.1.1",
  title: "Subjects not known to have been briefed",
  area: "crew",
  check: ({ crew }) =>
    foundInPeople(
      crew.filter(({ briefed }) => !briefed),
      (people) =>
        `The crew must be told to make their best effort and to follow the device's guidance, which is not confirmed for ${people}.`,
    ),
};
