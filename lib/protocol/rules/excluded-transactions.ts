import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const excludedTransactions: Rule = {
  code: "excluded-transactions",
  level: "note",
  clause: null,
  title: "Transactions excluded by an evaluator",
  area: "log",
  check({ campaign: { exclusions }, log }) {
    const rows = log.transactions
      .filter(({ leftOut }) => leftOut === "excluded")
      .map((each) => {
        const own = exclusions.find(
          ({ subject, instance, transaction }) =>
            subject === each.subject && instance === each.instance && transaction === each.transaction,
        );
        return transactionRow(each, own!.reason);
      });
    return foundInRows(
      rows,
      "transaction",
      (transactions) => `Evaluators excluded ${transactions}. The rates are also given with the exclusions put back.`,
    );
  },
};
