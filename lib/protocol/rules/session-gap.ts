import { MINUTE_MS } from "@/lib/formats/durations";
import { describeGap, earliestAfter } from "../gap";
import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const sessionGap: Rule = {
  code: "session-gap",
  level: "deviation",
  clause: "5.2.2.1",
  title: "Sessions too close together",
  area: "log",
  check({ log, plan }) {
    const rows = log.counted
      .filter(({ previous, time }) => time < earliestAfter(previous, plan))
      .map((each) => {
        const minutes = Math.floor((each.time - each.previous) / MINUTE_MS);
        return transactionRow(each, `${Math.floor(minutes / 60)} h ${minutes % 60} min after the one before`);
      });
    return foundInRows(
      rows,
      "mated transaction",
      (transactions) =>
        `${transactions} came less than ${describeGap(plan.profile.gap)} after the instance's enrolment or last transaction. Each still counts.`,
    );
  },
};
