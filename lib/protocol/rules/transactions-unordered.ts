import { plural } from "@/lib/formats/numbers";
import { sum } from "@/lib/stats/rate";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

export const transactionsUnordered: Rule = {
  code: "transactions-unordered",
  level: "deviation",
  clause: "5.2.2.1",
  title: "More mated transactions than the cap, in no known order",
  area: "scores",
  check({ hasLog, scores: { index, summary }, plan }) {
    if (hasLog || !index.identified) return false;
    const isOver = (counts: number[]): boolean =>
      (plan.countBy === "instance" ? counts : [sum(counts)]).some((count) => count > plan.profile.transactionCap);
    const over = index.people
      .filter((_, person) => isOver(summary.mated[person]!.transactions))
      .map((subject) => ({ subject }));
    return foundInPeople(
      over,
      (people) =>
        `${people} gave more than ${plural(plan.profile.transactionCap, "mated transaction")}. Without a log nothing says which came first, so all count, though not as independent trials.`,
    );
  },
};
