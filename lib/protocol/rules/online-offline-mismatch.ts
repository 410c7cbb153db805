import { formatCount } from "@/lib/formats/numbers";
import { attemptRow, foundInRows } from "./found";
import type { Rule } from "./rule";

export const onlineOfflineMismatch: Rule = {
  code: "online-offline-mismatch",
  level: "violation",
  clause: "5.2.2.2",
  title: "The device and the offline scores disagree",
  area: "scores",
  check: ({ consistency }) =>
    consistency !== null &&
    foundInRows(
      consistency.mismatches.map(({ attempt, cause }) => attemptRow(attempt, cause)),
      "attempt",
      (attempts) =>
        `The offline scores do not bear out the device's decision on ${attempts} of ${formatCount(consistency.checked)}.`,
    ),
};
