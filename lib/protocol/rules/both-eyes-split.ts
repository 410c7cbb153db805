import { takesSeveralAtOnce } from "../toe";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const bothEyesSplit: Rule = {
  code: "both-eyes-split",
  level: "violation",
  clause: "6.1.4.3",
  title: "Two eyes taken together count as two subjects",
  area: "plan",
  check: ({ crew, plan }) =>
    plan.modality === "iris" &&
    takesSeveralAtOnce(plan) &&
    plan.countBy === "instance" &&
    foundInPeople(
      crew.filter(({ instances }) => instances.length > 1),
      (people) =>
        `A device that takes both eyes makes each person one subject, yet several instances are counted for ${people}.`,
    ),
};
