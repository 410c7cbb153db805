import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const unfamiliarSubject: Rule = {
  code: "unfamiliar-subject",
  level: "violation",
  clause: "6.1.1",
  title: "Subjects not known to be familiar with such devices",
  area: "crew",
  check: ({ crew }) =>
    foundInPeople(
      crew.filter(({ familiar }) => !familiar),
      (people) => `The crew must be familiar with this type of device, which is not confirmed for ${people}.`,
    ),
};
