import { binomialBound } from "@/lib/stats/clopper-pearson";
import { byPerson, type Context, dependenceOf } from "./group-rate";
import type { Trials } from "./trials";
import { type Breakdown, FEWEST_ERRING, type GroupRateName, isSmall, type WorstGroup } from "./types";

const STANDS_OUT_FROM = 1.5;
/** How often some group of a rate may stand out by chance alone. It is shared among the groups. */
const FALSE_LEADS = 0.05;

/** Whether a group's share of the errors is beyond its share of the trials, with errors that gather on a person discounted. */
function beyondChance(
  name: GroupRateName,
  all: Trials[],
  groups: number,
  context: Context,
): (group: { errors: number; trials: number }) => boolean {
  const whole = context.whole[name];
  const { variance } = dependenceOf(name, byPerson(all), whole.rate!, context).clustering;
  const designEffect = Math.max(1, variance / (whole.errors * (1 - whole.rate!)));
  return ({ errors, trials }) =>
    binomialBound((whole.errors - errors) / designEffect, whole.errors / designEffect, 1 - FALSE_LEADS / groups) <
    1 - trials / whole.trials;
}

/** The group with the highest ratio of those that stand out or, if none does, of all that are large enough to name. */
export function worstGroup(name: GroupRateName, factors: Breakdown[], all: Trials[], context: Context): WorstGroup[] {
  const candidates = factors.flatMap(({ by, groups }) =>
    groups.flatMap(({ group, kind, rates: { [name]: rate } }) =>
      kind === "group" && rate?.ratio && !isSmall(rate) && rate.peopleWithErrors >= FEWEST_ERRING
        ? { name, by, group, ...rate, ratio: rate.ratio, whole: context.whole[name] }
        : [],
    ),
  );
  const [highest] = candidates.sort((a, b) => b.ratio - a.ratio);
  if (!highest || highest.ratio <= 1) return [];
  const high = candidates.filter(({ ratio }) => ratio >= STANDS_OUT_FROM);
  const compared = factors.flatMap(({ groups }) => groups.filter(({ rates }) => rates[name]?.trials)).length;
  const standing = high.length > 0 ? high.find(beyondChance(name, all, compared, context)) : undefined;
  return [{ ...(standing ?? highest), standsOut: standing !== undefined }];
}
