import { boundRate, unboundedRate } from "./bound-rate";
import { independentMatedTrials } from "./independent-trials";
import { rateOf, sum } from "./rate";
import type { BoundedRate, Method } from "./types";

/** One person's mated transactions. */
export interface MatedCounts {
  errors: number;
  /** For each of the person's instances. */
  transactions: number[];
}

export function boundFrr(counts: MatedCounts[], method: Method): BoundedRate {
  const people = counts
    .map((person) => ({ ...person, trials: sum(person.transactions) }))
    .filter(({ trials }) => trials);
  const rate = rateOf(sum(people.map(({ errors }) => errors)), sum(people.map(({ trials }) => trials)));
  const p = rate.rate;
  if (p === null) return unboundedRate(rate, method);

  const residuals = people.map(({ errors, trials }) => errors - p * trials);
  const n = people.length;
  const independent = people.map(({ trials, transactions }) =>
    independentMatedTrials(method.countBy === "instance" ? transactions : [trials], method.independentTransactions),
  );
  return boundRate(
    rate,
    {
      independentTrials: sum(independent),
      kinds: people.map(({ errors, trials }) => [{ errors, trials, count: 1 }]),
      clustering: {
        variance: n > 1 ? (n / (n - 1)) * sum(residuals.map((residual) => residual ** 2)) : 0,
        worstResidual: residuals.reduce((a, b) => Math.max(a, b)),
      },
    },
    method,
  );
}
