import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const underAge: Rule = {
  code: "under-age",
  level: "violation",
  clause: null,
  title: "Subjects below the profile's least age",
  area: "crew",
  check: ({ crew, plan: { profile } }) =>
    foundInPeople(
      crew.filter(({ age }) => typeof age === "number" && age < (profile.leastAge ?? 0)),
      (people) => `The profile allows nobody under ${profile.leastAge}, and the crew has ${people} below that.`,
    ),
};
