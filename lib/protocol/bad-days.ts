import { groupInto } from "@/lib/formats/group-into";
import { formatAgainst } from "@/lib/formats/numbers";
import { boundWithBadDays } from "@/lib/stats/shared-days";
import type { Transaction } from "./counting/transactions";
import type { Evidence } from "./evidence";
import { localDay } from "./local-date";
import { methodOf } from "./method-of";
import type { Plan } from "./plan";

/** Null unless whole days went badly, and the allowance for that puts the bound on FRR above the claim. */
export function boundOnBadDays(counted: Transaction[], claim: number, plan: Plan): number | null {
  if (counted.every(({ accepted }) => accepted)) return null;
  const cells = [...groupInto(counted, ({ subject }) => subject)].flatMap(([person, own]) =>
    [...groupInto(own, ({ time }) => localDay(time, plan.timeZone))].map(([day, held], visit) => ({
      person,
      day,
      visit,
      errors: held.filter(({ accepted }) => !accepted).length,
      trials: held.length,
    })),
  );
  return boundWithBadDays(cells, claim, methodOf(plan));
}

/** Why an FRR claim is held back, if it does not survive that bound. */
export function badDays({ log, plan }: Evidence, claim: number): string | false {
  const bound = boundOnBadDays(log.counted, claim, plan);
  return (
    bound !== null &&
    `The counts would support the claim, but different people's rejections gather on the same days, more than chance explains. Allowing for that, the upper bound is ${formatAgainst(bound, claim)}. Look for what those days had in common. Testing on more days would settle it.`
  );
}
