import { groupInto } from "@/lib/formats/group-into";
import type { LogReview } from "../counting/review-log";
import type { Tested } from "./diary";

export const UNTESTED: Tested = { enrolment: "none", transactions: 0, latest: null, serial: "" };

/** What counts so far for each person, by the same review as `evaluate` makes. */
export function testedOf({ transactions, instances }: LogReview): Map<string, Tested> {
  const counting = groupInto(
    transactions.filter(({ leftOut }) => !leftOut),
    ({ subject }) => subject,
  );
  const people = groupInto(instances.values(), ({ subject }) => subject);
  return new Map(
    [...people].map(([subject, own]): [string, Tested] => {
      const enrolled = own.filter((instance) => instance.enrolled);
      const rows = counting.get(subject) ?? [];
      if (enrolled.length === 0)
        return [subject, { ...UNTESTED, enrolment: own.some((each) => each.failedEnrolments > 0) ? "failed" : "none" }];
      return [
        subject,
        {
          enrolment: "done",
          transactions: rows.filter(({ kind }) => kind === "mated").length,
          latest: Math.max(...enrolled.map(({ latest }) => latest)),
          serial: rows.findLast(({ kind, accepted }) => kind === "enrol" && accepted)!.attempts[0]!.device,
        },
      ];
    }),
  );
}
