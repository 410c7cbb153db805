import { plural } from "@/lib/formats/numbers";
import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const transactionCap: Rule = {
  code: "transaction-cap",
  level: "deviation",
  clause: "5.2.2.1",
  title: "More mated transactions than the cap",
  area: "log",
  check: ({ log, plan }) =>
    foundInRows(
      log.transactions
        .filter(({ leftOut }) => leftOut === "transaction-cap")
        .map((each) => transactionRow(each, each.accepted ? "Accepted" : "Rejected")),
      "later one",
      (later) =>
        `Only a subject's first ${plural(plan.profile.transactionCap, "mated transaction")} by time can count, which left out ${later}.`,
    ),
};
