import { foundInRows, transactionRow } from "./found";
import type { Rule } from "./rule";

export const reEnrolment: Rule = {
  code: "re-enrolment",
  level: "deviation",
  clause: null,
  title: "Instances enrolled again during the test",
  area: "log",
  check: ({ log, plan }) =>
    plan.toe.referenceStorage !== "enrolled-each-visit" &&
    foundInRows(
      log.reEnrolments.map((each) => transactionRow(each, "Enrolled again")),
      "enrolment",
      (enrolments) => `${enrolments} followed a mated transaction of the same instance. A fresh reference lowers FRR.`,
    ),
};
