import { foundInRows } from "./found";
import type { Rule } from "./rule";

export const stepsUnlogged: Rule = {
  code: "steps-unlogged",
  level: "violation",
  clause: null,
  title: "The device log lacks transactions that took place",
  area: "log",
  check: ({ log }) =>
    foundInRows(
      log.unloggedSteps.map(({ subject, instance, transaction, kind, device, end }) => ({
        subject,
        instance,
        transaction,
        attempt: null,
        time: end,
        source: "Sessions",
        detail: `${kind} on ${device}`,
      })),
      "transaction",
      (transactions) =>
        `The sessions record ${transactions} for which the device log has no row. Import the rest of the log, or check the unit's clock.`,
    ),
};
