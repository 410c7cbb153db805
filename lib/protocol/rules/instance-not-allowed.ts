import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const instanceNotAllowed: Rule = {
  code: "instance-not-allowed",
  level: "deviation",
  clause: "6.1.4.1",
  title: "Ring or little fingers",
  area: "crew",
  check: ({ expected }) =>
    foundInPeople(
      expected.filter(({ instances }) => instances.some((name) => /^(left|right)-(ring|little)$/.test(name))),
      (people) =>
        `Only thumbs, index and middle fingers should be used, and there is a ring or little finger from ${people}.`,
    ),
};
