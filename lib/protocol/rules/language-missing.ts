import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const languageMissing: Rule = {
  code: "language-missing",
  level: "deviation",
  clause: "6.1.4.4",
  title: "Language or accent is not recorded",
  area: "crew",
  check: ({ crew, plan }) =>
    plan.modality === "voice" &&
    foundInPeople(
      crew.filter(({ language, accent }) => !language || !accent),
      (people) => `A voice test should report native language and accent, which are not recorded for ${people}.`,
    ),
};
