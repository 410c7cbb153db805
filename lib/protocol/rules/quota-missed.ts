import { describeMissedBands } from "./missed-bands";
import type { Rule } from "./rule";

export const quotaMissed: Rule = {
  code: "quota-missed",
  level: "violation",
  clause: null,
  title: "A quota of the profile is missed",
  area: "crew",
  check({ crew, plan }) {
    const missed = describeMissedBands(crew, plan, "profile");
    return missed !== "" && { message: missed };
  },
};
