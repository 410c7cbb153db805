import { groupInto } from "@/lib/formats/group-into";
import { visitPlanOf } from "../scheduling/visits";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

/** A failed transaction that was cut from both the log and the scores leaves no other trace. */
export const transactionsLacking: Rule = {
  code: "transactions-lacking",
  level: "deviation",
  clause: null,
  title: "Fewer mated transactions than planned",
  area: "log",
  check({ log, crew, plan }) {
    const given = log.transactions.filter(
      ({ kind, leftOut }) => kind === "mated" && (!leftOut || leftOut === "excluded"),
    );
    const counted = groupInto(given, ({ subject }) => subject);
    const enrolled = groupInto(
      [...log.instances.values()].filter(({ enrolled }) => enrolled),
      ({ subject }) => subject,
    );
    const lacking = crew.filter(({ subject, status }) => {
      const instances = enrolled.get(subject)?.map(({ instance }) => instance);
      return (
        status !== "dropped-out" &&
        instances &&
        (counted.get(subject)?.length ?? 0) < visitPlanOf(plan, instances).transactions
      );
    });
    return foundInPeople(
      lacking,
      (people) => `The planned transactions are not all there for ${people}, who did not drop out.`,
    );
  },
};
