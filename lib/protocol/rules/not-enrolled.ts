import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const notEnrolled: Rule = {
  code: "not-enrolled",
  level: "violation",
  clause: null,
  title: "Mated transactions before enrolment",
  area: "log",
  check: ({ log }) =>
    foundInRows(
      log.transactions
        .filter(({ leftOut }) => leftOut === "not-enrolled")
        .map((each) => transactionRow(each, "The instance was not enrolled by then")),
      "mated transaction",
      (transactions) => `${transactions} came before a successful enrolment of the instance, and did not count.`,
    ),
};
