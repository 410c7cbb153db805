import { referenceKey } from "@/lib/formats/comparison";
import { groupInto } from "@/lib/formats/group-into";
import type { Evidence } from "./evidence";
import { visitPlanOf } from "./scheduling/visits";

/**
 * The mated transactions that each person of the expected crew has still to give, by the log. A drop-out and an
 * instance that failed to enrol give none, and an excluded transaction was given.
 */
export function transactionsDue({ expected, log, plan }: Evidence): { subject: string; due: number }[] {
  const mated = log.transactions.filter(
    ({ kind, leftOut }) => kind === "mated" && (!leftOut || leftOut === "excluded"),
  );
  const given = groupInto(mated, ({ subject }) => subject);
  return expected.map(({ subject, status, instances }) => {
    const usable = instances.filter(
      (instance) => log.instances.get(referenceKey({ subject, instance }))?.enrolled ?? true,
    );
    if (status === "dropped-out" || (instances.length > 0 && usable.length === 0)) return { subject, due: 0 };
    return { subject, due: Math.max(0, visitPlanOf(plan, usable).transactions - (given.get(subject)?.length ?? 0)) };
  });
}
