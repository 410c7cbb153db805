import { groupInto } from "@/lib/formats/group-into";
import { isNear } from "../counting/cover-entries";
import type { Transaction } from "../counting/transactions";
import type { Placement } from "./place-rows";
import type { Step } from "./timeline";

/** Transactions that the station marked as done and left to the device's log, which has nothing for them. */
export function unloggedSteps(
  { timelines, placed }: Placement,
  logged: Transaction[],
  isTest: (step: Step) => boolean,
): Step[] {
  const filled = new Set([...placed.keys()].map(({ step }) => step));
  const open = [...timelines.values()]
    .flatMap((sessions) => sessions.flatMap(({ steps }) => steps))
    .filter((step) => !step.entered && step.kind !== null && step.kind !== "practice" && !filled.has(step))
    .filter(isTest);
  if (open.length === 0) return [];

  // A transaction that came with ids, or got them by hand, stands for one step of its visit.
  const byClock = new Set([...placed].flatMap(([{ step }, attempt]) => (step ? attempt : [])));
  const free = groupInto(
    logged.filter(({ attempts }) => !attempts.some((attempt) => byClock.has(attempt))),
    ({ subject }) => subject,
  );
  return open.filter(({ subject, kind, instance, end }) => {
    const own = free.get(subject) ?? [];
    const at = own.findIndex(
      (each) => each.kind === kind && isNear(each, { instance: instance || each.instance, time: end }),
    );
    if (at >= 0) own.splice(at, 1);
    return at < 0;
  });
}
