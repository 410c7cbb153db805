import { hasConsent } from "../crew-member";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const noConsent: Rule = {
  code: "no-consent",
  level: "violation",
  clause: null,
  title: "Consent is not recorded",
  area: "crew",
  check: ({ crew }) =>
    foundInPeople(
      crew.filter((member) => !hasConsent(member)),
      (people) => `The consent form or its date is not recorded for ${people}.`,
    ),
};
