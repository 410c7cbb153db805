import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { memoize, range, uniq } from "es-toolkit";
import type { RateName } from "@/lib/stats/types";
import { methodOf } from "../method-of";
import type { Plan } from "../plan";
import { allowanceOf } from "./allowance";
import { type Assumptions, expectedRate } from "./assumptions";
import { type Design, designOf } from "./design";
import { farExperiment, frrExperiment } from "./experiments";
import { leastPeople, MOST_PEOPLE } from "./least-people";
import { afterLosses } from "./losses";
import { profileMinimum, type StandardSize, standardSizes } from "./standard-sizes";

const CURVE_POINTS = 80;

export interface RateOutlook {
  name: RateName;
  chance: number;
  /** For the people who are likely to remain. */
  trials: number;
  expectedErrors: number;
  /** Null where not even a flawless test would pass. */
  mostErrors: number | null;
}

/** What recruiting this many people would give. */
export interface Outlook {
  recruited: number;
  /** Those who are likely to enrol and finish. */
  remaining: number;
  /** That every claim is supported. */
  chance: number;
  rates: RateOutlook[];
}

export interface Forecast {
  design: Design;
  claims: { name: RateName; claim: number; expected: number; sizes: StandardSize[] }[];
  /** The least crew that the claims and the profile allow. Null if it is out of range. */
  floor: number | null;
  /** Null where no crew in range has the wanted chance. */
  advised: Outlook | null;
  /** For the people in the plan, if it names a number in range. */
  planned: Outlook | null;
  curve: Outlook[];
}

/** The chance of "supported" for each crew size, if errors are independent. Null for a plan without claims. */
export function forecast(plan: Plan, assumptions: Assumptions): Forecast | null {
  const design = designOf({ ...plan, transactions: assumptions.transactions ?? plan.transactions });
  const method = methodOf(plan);
  const rates = (["far", "frr"] as const).flatMap((key) => {
    const claim = plan.claims[key];
    if (claim === null) return [];
    const name: RateName = key === "far" ? "FAR" : "FRR";
    const experiment = key === "far" ? farExperiment(design) : frrExperiment(design, method);
    const expected = expectedRate(assumptions, key, claim);
    const { floor, mostErrors } = allowanceOf(experiment, claim, method);
    const chanceOf = memoize((people: number) => binomialCdf(mostErrors(people), experiment.trials(people), expected));
    return { name, claim, expected, floor, mostErrors, chanceOf, trials: experiment.trials };
  });
  if (rates.length === 0) return null;

  const kept = (1 - assumptions.dropOut) * (1 - assumptions.fte);
  const minimum = profileMinimum(plan, design);
  const floorOf = (some: typeof rates): number => Math.max(minimum, ...some.map(({ floor }) => floor ?? Infinity));
  function chanceOfAll(some: typeof rates, recruited: number): number {
    if (recruited < floorOf(some)) return 0;
    return afterLosses(recruited, kept, floorOf(some), (people) =>
      some.reduce((chance, { chanceOf }) => chance * chanceOf(people), 1),
    );
  }

  function outlookOf(recruited: number): Outlook {
    const remaining = Math.round(recruited * kept);
    return {
      recruited,
      remaining,
      chance: chanceOfAll(rates, recruited),
      rates: rates.map((rate) => ({
        name: rate.name,
        chance: chanceOfAll([rate], recruited),
        trials: rate.trials(remaining),
        expectedErrors: rate.expected * rate.trials(remaining),
        mostErrors: remaining < floorOf([rate]) ? null : rate.mostErrors(remaining),
      })),
    };
  }

  const floor = floorOf(rates) <= MOST_PEOPLE ? floorOf(rates) : null;
  const isHopeless = floor === null || rates.some(({ expected, claim }) => expected >= claim);
  const advised = isHopeless ? null : leastPeople((size) => chanceOfAll(rates, size) >= assumptions.chance, floor);
  const planned = plan.people !== null && plan.people <= MOST_PEOPLE ? plan.people : null;
  return {
    design,
    claims: rates.map(({ name, claim, expected }) => ({
      name,
      claim,
      expected,
      sizes: standardSizes(name, claim, design, plan),
    })),
    floor,
    advised: advised === null ? null : outlookOf(advised),
    planned: planned === null ? null : outlookOf(planned),
    curve: floor === null ? [] : curveSizes(floor, advised ?? (2 * floor) / kept, advised).map(outlookOf),
  };
}

/** From a little below the floor to a little beyond `aim`. */
function curveSizes(floor: number, aim: number, advised: number | null): number[] {
  const room = Math.max(5, 0.1 * floor, 0.5 * (aim - floor));
  const from = Math.max(2, Math.floor(floor - room / 2));
  const to = Math.min(MOST_PEOPLE, Math.ceil(aim + room));
  const even = range(CURVE_POINTS + 1).map((at) => Math.round(from + ((to - from) * at) / CURVE_POINTS));
  return uniq([...even, floor - 1, floor, advised ?? floor]).sort((a, b) => a - b);
}
