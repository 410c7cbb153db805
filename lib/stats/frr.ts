import { boundRate, type Dependence, unboundedRate } from "./bound-rate";
import { independentMatedTrials } from "./independent-trials";
import { rateOf, sum } from "./rate";
import type { BoundedRate, Method, Rate } from "./types";

/** One person's mated transactions. */
export interface MatedCounts {
  errors: number;
  /** For each of the person's instances. */
  transactions: number[];
}

export function matedRate(people: MatedCounts[]): Rate {
  return rateOf(sum(people.map(({ errors }) => errors)), sum(people.flatMap(({ transactions }) => transactions)));
}

export function boundFrr(counts: MatedCounts[], method: Method): BoundedRate {
  const people = counts.filter(({ transactions }) => sum(transactions) > 0);
  const kinds = people.map(({ errors, transactions }) => [{ errors, trials: sum(transactions), count: 1 }]);
  const rate = matedRate(people);
  if (rate.rate === null) return unboundedRate(rate, method);
  return boundRate(rate, { kinds, ...matedDependence(people, rate.rate, method) }, method);
}

/** Each of `people` has at least one trial. */
export function matedDependence(people: MatedCounts[], rate: number, method: Method): Omit<Dependence, "kinds"> {
  const residuals = people.map(({ errors, transactions }) => errors - rate * sum(transactions));
  const n = people.length;
  const independent = people.map(({ transactions }) =>
    independentMatedTrials(
      method.countBy === "instance" ? transactions : [sum(transactions)],
      method.independentTransactions,
    ),
  );
  return {
    independentTrials: sum(independent),
    clustering: {
      variance: n > 1 ? (n / (n - 1)) * sum(residuals.map((residual) => residual ** 2)) : 0,
      worstResidual: residuals.reduce((a, b) => Math.max(a, b)),
    },
  };
}
