import { transactionsDue } from "../transactions-due";
import { foundInPeople } from "./found";
import type { Rule } from "./rule";

/** A failed transaction that was cut from both the log and the scores leaves no other trace. */
export const transactionsLacking: Rule = {
  code: "transactions-lacking",
  level: "deviation",
  clause: null,
  title: "Fewer mated transactions than planned",
  area: "log",
  check(evidence) {
    const tested = new Set([...evidence.log.instances.values()].map(({ subject }) => subject));
    const lacking = transactionsDue(evidence).filter(({ subject, due }) => due > 0 && tested.has(subject));
    return foundInPeople(
      lacking,
      (people) => `The planned transactions are not all there for ${people}, who did not drop out.`,
    );
  },
};
