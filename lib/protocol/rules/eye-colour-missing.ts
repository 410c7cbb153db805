import { isVisibleIris } from "../toe";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const eyeColourMissing: Rule = {
  code: "eye-colour-missing",
  level: "violation",
  clause: "6.1.4.3",
  title: "Eye colour is not recorded",
  area: "crew",
  check: ({ crew, plan }) =>
    isVisibleIris(plan) &&
    foundInPeople(
      crew.filter(({ eyeColour }) => !eyeColour),
      (people) => `A visible-light iris test must report eye colour, which is not recorded for ${people}.`,
    ),
};
