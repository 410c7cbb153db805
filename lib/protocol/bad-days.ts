import { groupInto } from "@/lib/formats/group-into";
import { formatAgainst } from "@/lib/formats/numbers";
import { boundWithBadDays } from "@/lib/stats/shared-days";
import type { Evidence } from "./evidence";
import { localDay } from "./local-date";
import { methodOf } from "./method-of";

/** Holds an FRR claim back where whole days went badly, and it does not survive the allowance for that. */
export function badDays({ log, plan }: Evidence, claim: number): string | false {
  if (log.counted.every(({ accepted }) => accepted)) return false;
  const cells = [...groupInto(log.counted, ({ subject }) => subject)].flatMap(([person, own]) =>
    [...groupInto(own, ({ time }) => localDay(time, plan.timeZone))].map(([day, held], visit) => ({
      person,
      day,
      visit,
      errors: held.filter(({ accepted }) => !accepted).length,
      trials: held.length,
    })),
  );
  const bound = boundWithBadDays(cells, claim, methodOf(plan));
  return (
    bound !== null &&
    `The counts would support the claim, but different people's rejections gather on the same days, more than chance explains. Allowing for that, the upper bound is ${formatAgainst(bound, claim)}. Look for what those days had in common. Testing on more days would settle it.`
  );
}
