import { foundInPeople } from "./found";
import type { Rule } from "./rule";

/** Leaving out the people who failed would flatter a device, so every such withdrawal is shown. */
export const consentWithdrawn: Rule = {
  code: "consent-withdrawn",
  level: "deviation",
  clause: null,
  title: "Consent was withdrawn after testing",
  area: "crew",
  check({ log, scores: { index, selection } }) {
    const inLog = log.transactions.filter(
      ({ leftOut, kind }) => leftOut === "withdrawn" && kind !== "practice" && kind !== "non-mated",
    );
    const inScores = index.instances.filter((instance) => selection.reference(instance) === "withdrawn");
    return foundInPeople(
      [...inLog, ...inScores],
      (people) => `${people} withdrew after being tested, so their results are left out.`,
    );
  },
};
