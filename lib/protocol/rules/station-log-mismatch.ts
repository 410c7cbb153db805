import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const stationLogMismatch: Rule = {
  code: "station-log-mismatch",
  level: "violation",
  clause: null,
  title: "The station and the device log disagree",
  area: "log",
  check: ({ log }) =>
    foundInRows(
      log.disagreements.map(({ transaction, cause }) => transactionRow(transaction, cause)),
      "transaction",
      (transactions) =>
        `The evaluator's entries and the device log differ on ${transactions}. Where both have one, the log's counts.`,
    ),
};
