import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const sameDayFrr: Rule = {
  code: "same-day-frr",
  level: "note",
  clause: "5.2.2.1",
  title: "FRR is same-day FRR",
  area: "log",
  check: ({ sameDay }) =>
    foundInRows(
      sameDay.map((each) => transactionRow(each, "On the date of the one before")),
      "counted transaction",
      (transactions) =>
        `${transactions} fell on the date of the instance's enrolment or last transaction. This test measured same-day FRR, which understates the real one.`,
    ),
};
