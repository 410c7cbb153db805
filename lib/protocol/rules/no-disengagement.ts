import { groupInto } from "@/lib/formats/group-into";
import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

/** The plan's stated activity stands for every transaction, unless an evaluator saw otherwise. */
export const noDisengagement: Rule = {
  code: "no-disengagement",
  level: "violation",
  clause: "5.2.2.1",
  title: "No disengagement between same-day transactions",
  area: "log",
  check({ campaign, sameDay, plan }) {
    const observations = groupInto(campaign.observations, ({ subject }) => subject);
    const rows = sameDay.flatMap((each) => {
      const between = (observations.get(each.subject) ?? [])
        .filter(({ at }) => Date.parse(at) >= each.previous && Date.parse(at) <= each.time)
        .map(({ kind }) => kind);
      if (between.includes("not-disengaged")) return transactionRow(each, "Seen not to disengage");
      return between.includes("disengaged") || plan.conditions.disengagement
        ? []
        : transactionRow(each, "No disengagement is recorded");
    });
    return foundInRows(
      rows,
      "same-day transaction",
      (transactions) => `Nothing shows that the subject left the device and did something else before ${transactions}.`,
    );
  },
};
