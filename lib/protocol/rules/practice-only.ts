import { foundInPeople } from "./found";
import type { Rule } from "./rule";

/** Sending home those who struggle in practice would flatter a device. */
export const practiceOnly: Rule = {
  code: "practice-only",
  level: "deviation",
  clause: null,
  title: "People with only practice rows",
  area: "crew",
  check({ log, crew, tested }) {
    const members = new Set(tested ? crew.map(({ subject }) => subject) : []);
    return foundInPeople(
      log.transactions.filter(({ leftOut, subject }) => leftOut === "practice" && !members.has(subject)),
      (people) => `${people} practised and went no further, and so never joined the crew.`,
    );
  },
};
