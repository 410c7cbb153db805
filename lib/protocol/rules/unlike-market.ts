import { MARKET_TOLERANCE } from "../composition";
import { describeMissedBands } from "./missed-bands";
import type { Rule } from "./rule";

export const unlikeMarket: Rule = {
  code: "unlike-market",
  level: "deviation",
  clause: "6.1.2",
  title: "The crew is unlike the target market",
  area: "crew",
  check({ crew, plan }) {
    const missed = describeMissedBands(crew, plan, "market");
    return (
      missed !== "" && {
        message: `${missed} A group should be within ${MARKET_TOLERANCE * 100} points of its share of the market.`,
      }
    );
  },
};
