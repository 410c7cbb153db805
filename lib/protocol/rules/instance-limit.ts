import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const instanceLimit: Rule = {
  code: "instance-limit",
  level: "deviation",
  clause: "6.1.4.1",
  title: "More than four fingers of one person",
  area: "crew",
  check: ({ expected, plan }) =>
    plan.modality === "fingerprint" &&
    foundInPeople(
      expected.filter(({ instances }) => instances.filter((name) => !name.endsWith("-hand")).length > 4),
      (people) => `A person should give at most four fingers, and there are more from ${people}.`,
    ),
};
