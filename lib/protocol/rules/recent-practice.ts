import { HOUR_MS } from "@/lib/formats/durations";
import { groupInto } from "@/lib/formats/group-into";
import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const recentPractice: Rule = {
  code: "recent-practice",
  level: "deviation",
  clause: "5.2.2.1",
  title: "Practice just before a counted transaction",
  area: "log",
  check({ log }) {
    const practice = groupInto(
      log.transactions.filter(({ leftOut }) => leftOut === "practice"),
      ({ subject }) => subject,
    );
    const isWarmedUp = ({ subject, time }: { subject: string; time: number }): boolean =>
      practice.get(subject)?.some((earlier) => earlier.time <= time && time - earlier.time < HOUR_MS) ?? false;
    return foundInRows(
      log.counted.filter(isWarmedUp).map((each) => transactionRow(each, "Practised in the hour before")),
      "counted transaction",
      (transactions) => `${transactions} came within an hour of practice, which lowers FRR.`,
    );
  },
};
