import { describeMissedBands } from "./missed-bands";
import type { Rule } from "./rule";

/** The shares are of all people in the crew, of any gender. */
export const genderBalance: Rule = {
  code: "gender-balance",
  level: "violation",
  clause: "6.1.2",
  title: "Men and women are not each 40 to 60 % of the crew",
  area: "crew",
  check({ crew, plan }) {
    const missed = describeMissedBands(crew, plan, "standard");
    return missed !== "" && { message: missed };
  },
};
